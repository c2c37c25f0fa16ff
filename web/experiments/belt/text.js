// The words that every belt needs.

/** @type {import('../../ui/text.js').Entries} */
export default {
  'setting.view': { en: 'View', zh: '视角' },
  'choice.view.overview': { en: 'Overview', zh: '全景' },
  'choice.view.inside': { en: 'Inside', zh: '带内' },
  'choice.view.top': { en: 'Top', zh: '俯视' },
  'setting.rotate': { en: 'Auto-rotate', zh: '自动旋转' },
  'setting.radius': { en: 'Radius', zh: '半径' },
  'setting.spread': { en: 'Belt width', zh: '宽度' },
  'setting.size': { en: 'Rock size', zh: '小行星大小' },
  'setting.detail': { en: 'Triangles', zh: '三角形数' },
  'setting.backdrop': { en: 'Planet and stars', zh: '行星与星空' },
  'setting.shape': { en: 'Model', zh: '模型' },
  'choice.shape.rock': { en: 'Rock', zh: '小行星' },
  'choice.shape.tree': { en: 'Tree', zh: '树' },
  'setting.motion': { en: 'Motion', zh: '运动' },
  'choice.motion.static': { en: 'Still', zh: '静止' },
  'choice.motion.orbit': { en: 'Orbiting', zh: '公转' },
  'figure.meshTriangles': { en: 'Triangles in the mesh', zh: '网格的三角形数' },
  'figure.subMeshes': { en: 'Sub-meshes (one draw each)', zh: '子网格数（各画一次）' },
};
