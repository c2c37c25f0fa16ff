// Each question's switches, and its figures.
import { formatBytes, formatNumber } from '../../ui/format.js';

/** @import { Summary } from './go.js' */
/** @typedef {Summary & { uploaded: number }} Counted with the bytes that the frame uploaded */

/**
 * @typedef {object} Question
 * @property {string[]} keys of its settings
 * @property {Record<string, (counted: Counted) => string>} figures by the end of their label's key
 * @property {(counted: Counted) => string | false} [remark] the key of a sentence on why a switch does less than it might
 */

/** @type {Record<string, Question>} */
export const QUESTIONS = {
  looks: {
    keys: ['colors', 'layers', 'wind'],
    figures: {
      treeBytes: ({ treeBytes }) => formatBytes(treeBytes),
      layers: ({ layers }) => formatNumber(layers),
      frameUpload: ({ uploaded }) => formatBytes(uploaded),
    },
    remark: ({ own }) => own && 'ownLayers',
  },
  normals: {
    keys: ['stretch'],
    figures: {
      stretch: ({ stretch }) => [...new Set(stretch.map((factor) => `${factor.toFixed(1)}×`))].join(' – '),
      // A normal at 45 degrees goes to atan(s) the wrong way, and to atan(1 / s) the right one.
      normalError: ({ stretch }) => `${Math.round((Math.atan(stretch[1]) * 360) / Math.PI - 90)}°`,
    },
  },
  species: {
    keys: ['multidraw'],
    figures: {
      meshDraws: ({ meshDraws }) => formatNumber(meshDraws),
      meshes: ({ meshes }) => formatNumber(meshes),
    },
    remark: ({ multiDraw, own, meshes }) =>
      ['missing', 'inspected'].includes(multiDraw) ? multiDraw : own ? 'ownSpecies' : meshes === 0 && 'noMeshes',
  },
  edit: {
    keys: ['upload'],
    figures: {
      standing: ({ standing }) => formatNumber(standing),
      editUpload: ({ last }) => (['felled', 'planted'].includes(last.kind) ? formatBytes(last.bytes) : '—'),
    },
    remark: ({ last }) => (last.kind === 'felled' && last.slot < 0 ? 'felledLast' : last.kind),
  },
  leaves: {
    keys: ['leaves'],
    figures: {
      drawn: ({ meshes, impostors }) => formatNumber(meshes + impostors),
      meshDraws: ({ meshDraws }) => formatNumber(meshDraws),
    },
    remark: ({ cutOuts }) => !cutOuts && 'solid',
  },
  speed: {
    keys: ['cull', 'impostors', 'tint'],
    figures: {
      meshes: ({ meshes }) => formatNumber(meshes),
      impostors: ({ impostors }) => formatNumber(impostors),
      culled: ({ standing, meshes, impostors }) => formatNumber(standing - meshes - impostors),
      tests: ({ tests }) => formatNumber(tests),
    },
  },
};
