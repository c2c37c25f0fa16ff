const reuploaded = {
  en: 'The CPU computes every matrix and uploads it again in each frame: 64 bytes per rock.',
  zh: '每一帧 CPU 都要重算全部矩阵并重新上传：每颗小行星 64 字节。',
};
const uploadedOnce = {
  en: 'Nothing moves, so the matrices are uploaded once and stay on the GPU.',
  zh: '小行星不动，矩阵只上传一次，之后一直留在 GPU 上。',
};
const resent = {
  en: 'Each batch overwrites the uniforms of the one before, so the matrices are sent again in every frame, even if nothing moves.',
  zh: '每一批都会覆盖上一批的 uniform，所以哪怕小行星不动，每一帧也得全部重发。',
};

/** @type {import('../../ui/text.js').Entries} */
export default {
  'paths.try': {
    en: 'Set Motion to Orbiting, then try each method.',
    zh: '让小行星公转起来，再把各种画法挨个试一遍。',
  },
  'paths.notice': {
    en: 'The device’s limits decide the number of draws. Moving rocks need an upload in every frame, except with Feedback (transform feedback).',
    zh: '设备的上限决定了要画几次。一动起来每帧都得上传，只有“变换反馈”例外。',
  },
  'paths.hint': { en: 'Choose Orbiting; compare uploads.', zh: '让小行星公转，比较各画法的上传量。' },
  'paths.picture': { en: 'A belt of rocks around a striped planet.', zh: '环绕着条纹行星的小行星带。' },

  'choice.method.attributes': { en: 'Attributes', zh: '实例属性' },
  'choice.method.merged': { en: 'Merged', zh: '合并网格' },
  'choice.method.uniforms': { en: 'Uniforms', zh: 'uniform 数组' },
  'choice.method.ubo': { en: 'UBO', zh: 'UBO' },
  'choice.method.texture': { en: 'Texture', zh: '数据纹理' },
  'choice.method.feedback': { en: 'Feedback', zh: '变换反馈' },

  'figure.pathVectors': { en: 'Limit: uniform vectors', zh: '本机上限：uniform 向量' },
  'figure.pathLocations': { en: 'Limit: attribute locations', zh: '本机上限：属性 location' },
  'figure.pathBlock': { en: 'Limit: bytes per uniform block', zh: '本机上限：uniform 块字节数' },
  'figure.pathAlignment': { en: 'Offset alignment', zh: '偏移对齐' },
  'figure.pathTexture': { en: 'Limit: texture width', zh: '本机上限：纹理边长' },
  'figure.pathComponents': { en: 'Limit: floats written per rock', zh: '本机上限：每颗可写的浮点数' },
  'figure.pathVertices': { en: 'Limit: vertices with 16-bit indices', zh: '16 位索引的顶点上限' },
  'figure.pathCap': { en: 'Memory limit', zh: '显存上限' },
  'figure.pathBatch': { en: 'Rocks per batch', zh: '每批小行星数' },
  'figure.pathDraws': { en: 'Draw calls', zh: 'Draw Call' },
  'figure.pathMemory': { en: 'GPU memory for the rocks', zh: '小行星数据占用显存' },
  'figure.pathUploaded': { en: 'Uploaded per frame', zh: '每帧上传' },

  'note.paths.loop': {
    en: 'This uses no instancing. Every rock needs one `uniformMatrix4fv` and one draw.',
    zh: '不用实例化：每颗小行星一次 `uniformMatrix4fv`，再加一次绘制。',
  },
  'note.paths.loop.static': resent,
  'note.paths.loop.orbit': reuploaded,
  'note.paths.merged': {
    en: 'This uses no instancing. The mesh is copied into big buffers, once for every rock, so a whole batch counts as one instance. It needs few draws, but a lot of memory.',
    zh: '不用实例化：把网格按小行星数复制进大缓冲，所以一整批只算一个实例。Draw Call 少，代价是大量显存。',
  },
  'note.paths.merged.static': {
    en: 'Nothing moves, so the vertices are transformed only once. For tiny meshes this can be faster than instancing.',
    zh: '小行星不动，顶点只需变换一次。网格很小时，它可能比实例化还快。',
  },
  'note.paths.merged.orbit': {
    en: 'Do not merge things that move: every vertex is transformed and uploaded again in each frame. The other methods send at most one matrix per rock.',
    zh: '会动的东西不该合并：每一帧都要重新变换并上传所有顶点，而别的画法每颗小行星最多只传一个矩阵。',
  },
  'note.paths.attributes': {
    en: 'The matrix is a `mat4` attribute with divisor 1. It takes four locations, and one call can draw any number of rocks.',
    zh: 'divisor 为 1 的 `mat4` 属性。它占四个 location，一次绘制能画任意多颗。',
  },
  'note.paths.attributes.static': uploadedOnce,
  'note.paths.attributes.orbit': reuploaded,
  'note.paths.uniforms': {
    en: 'The matrices are in a uniform array, indexed by `gl_InstanceID`. Each takes four uniform vectors, and the camera and light need some too.',
    zh: '用 `gl_InstanceID` 索引 uniform 数组。一个矩阵占四个向量，还得给相机和光照留一些。',
  },
  'note.paths.uniforms.static': resent,
  'note.paths.uniforms.orbit': reuploaded,
  'note.paths.ubo': {
    en: 'All the matrices are in one uniform buffer (UBO). For each draw, `bindBufferRange` gives the shader one block of them.',
    zh: '全部矩阵放在一个 uniform 缓冲（UBO）里，每次绘制用 `bindBufferRange` 把其中一段交给着色器。',
  },
  'note.paths.ubo.static': uploadedOnce,
  'note.paths.ubo.orbit': reuploaded,
  'note.paths.texture': {
    en: 'WebGL2 has no texture buffers (TBO), so the shader reads a float texture with `texelFetch`. Each matrix takes four texels, and each row holds 512 rocks.',
    zh: 'WebGL2 没有纹理缓冲（TBO），这里用 `texelFetch` 读浮点纹理来代替：每个矩阵四个纹素，每行 512 颗。',
  },
  'note.paths.texture.static': uploadedOnce,
  'note.paths.texture.orbit': reuploaded,
  'note.paths.feedback': {
    en: 'With transform feedback, the GPU writes the matrices in one extra draw, with a point for each rock. This is not a storage buffer, which WebGL2 does not have: a shader writes only its own slot, and cannot read the buffer it writes.',
    zh: '多画一次（每颗小行星一个点），让 GPU 自己写出矩阵。它不是存储缓冲（SSBO），WebGL2 也没有：着色器只能写自己那一格，也读不了正在写的缓冲。',
  },
  'note.paths.feedback.static': {
    en: 'When the rocks do not move, the extra draw is wasted: it writes the same matrices in every frame. “Attributes” is enough.',
    zh: '小行星不动时这一步毫无意义：每帧写出的矩阵都一样，直接用实例属性就够了。',
  },
  'note.paths.feedback.orbit': {
    en: 'Every rock moves and no rock data is uploaded: the GPU is told only how far the belt has turned.',
    zh: '每颗小行星都在动，却不用上传任何小行星数据：只需告诉 GPU 整条带转了多少。',
  },
  'note.paths.capped': {
    en: 'This method draws only {most} of {asked}: no more copies of this mesh fit within the memory limit.',
    zh: '这种方法最多画 {asked} 颗中的 {most} 颗：显存上限内放不下更多份网格了。',
  },
  'note.paths.unmergeable': {
    en: 'This mesh fills a batch by itself, so merging saves no draws and only costs memory.',
    zh: '这个网格一份就占满一批，合并省不了 Draw Call，只会白白占用显存。',
  },
  'note.paths.vectorsCapped': {
    en: 'The Lab uses at most {vectors} uniform {vector|vectors}, because Direct3D takes many seconds to compile a longer array.',
    zh: '实验室最多只用 {vectors} 个向量：数组再长，Direct3D 要编译好几秒。',
  },
  'note.paths.blockCapped': {
    en: 'Only {bytes} {byte|bytes} of the block are used, because some devices report a much higher limit than they can handle.',
    zh: 'uniform 块只用到 {bytes} 字节：有些设备报出的上限远超它实际能承受的大小。',
  },
};
