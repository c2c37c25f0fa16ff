// The passages of a chapter on instancing that want a figure, in the order of reading, with the settings of each.
// Their words are the texts `topic.<id>` and `topic.<id>.caption`. Give no setting its default, except a count.

/** @type {import('../embed/topics.js').Topic[]} */
export const TOPICS = [
  { id: 'loop', settings: { exp: 'calls', count: '1000', method: 'loop' } },
  { id: 'commands', settings: { exp: 'calls', count: '24', panel: 'timeline' } },
  { id: 'overlap', settings: { exp: 'instanceid', apart: '0', controls: 'apart' } },
  { id: 'instance-id', settings: { exp: 'instanceid', count: '24' } },
  { id: 'data', settings: { exp: 'calls', count: '24', panel: 'diagram' } },
  { id: 'rhythms', settings: { exp: 'calls', count: '8', panel: 'diagram', instance: '3', vertex: '2', upto: 'on' } },
  { id: 'divisor', settings: { exp: 'divisor', divisor: '2' } },
  {
    id: 'pointer',
    settings: { exp: 'divisor', count: '8', divisor: '2', panel: 'diagram', instance: '5', vertex: '4' },
  },
  { id: 'wiring', settings: { exp: 'calls', count: '24', panel: 'array' } },
  { id: 'indices', settings: { exp: 'calls', count: '1', indices: 'on', controls: 'none' } },
  { id: 'transform', settings: { exp: 'matrix' } },
  { id: 'mat4', settings: { exp: 'matrix', show: 'bytes' } },
  { id: 'bind', settings: { exp: 'mistakes', mistake: 'mesh-bound', controls: 'none' } },
  { id: 'belt', settings: { exp: 'asteroids', count: '10000', controls: 'count' } },
  { id: 'sub-meshes', settings: { exp: 'asteroids', count: '200', shape: 'tree', controls: 'shape,method' } },
  { id: 'vertex-work', settings: { exp: 'asteroids', count: '1000', controls: 'method' } },
  {
    id: 'uniforms',
    settings: { exp: 'paths', count: '50', method: 'uniforms', limit: 'uniforms', controls: 'none' },
  },
  { id: 'buffers', settings: { exp: 'paths', count: '1000', method: 'ubo', limit: 'ubo' } },
];
