/** @type {import('../../ui/text.js').Entries} */
export default {
  'storage.try': {
    en: 'Try the methods in order: Read, Compute, Splat. Then drag the count to a hundred million.',
    zh: '从“读取”到“直接绘点”，把三种画法依次试一遍，再把数量拖到一亿。',
  },
  'storage.notice': {
    en: 'When a compute shader chooses what to draw, the draw calls and the upload stay the same at any count.',
    zh: '挑选的活交给计算着色器之后，不管数量多少，Draw Call 和上传量都不变。',
  },
  'storage.hint': {
    en: 'When the GPU chooses what to draw, more rocks cost the CPU nothing.',
    zh: '交给 GPU 挑选之后，数量再多，CPU 的活也不变。',
  },
  'storage.picture': { en: 'A dense belt of rocks around a striped planet.', zh: '环绕着条纹行星的稠密小行星带。' },
  'choice.method.read': { en: 'Read', zh: '读取' },
  'choice.method.compute': { en: 'Compute', zh: '计算剔除' },
  'choice.method.splat': { en: 'Splat', zh: '直接绘点' },

  'figure.storageRocks': { en: 'Size of the matrices', zh: '矩阵总大小' },
  'figure.storageLimit': { en: 'Matrices in one storage buffer', zh: '一个存储缓冲可放矩阵' },
  'figure.uniformLimit': { en: 'In one uniform buffer (UBO)', zh: '一个 UBO 只能放' },
  'figure.storageCulled': { en: 'Culled by the GPU', zh: '被 GPU 剔除' },
  'figure.storageSplats': { en: 'Splat buffer', zh: '绘点缓冲' },
  'note.storage.read': {
    en: 'The vertex shader reads `rocks[instance_index]`. There is one draw, and the matrix needs no divisor and no attribute locations.',
    zh: '顶点着色器直接读 `rocks[instance_index]`：一次 Draw Call，不用 divisor，矩阵也不占 location。',
  },
  'note.storage.compute': {
    en: 'A compute shader creates and moves every rock. It skips those out of view, picks a mesh for the rest, and adds them to lists with `atomicAdd`. The draws take their counts from the GPU.',
    zh: '计算着色器生成并移动每颗小行星，剔除视野外的，为其余的选好网格，再用 `atomicAdd` 排进列表。绘制的数量直接取自 GPU。',
  },
  'note.storage.counted': { en: 'These figures are read back from the GPU.', zh: '这里的数字是从 GPU 读回来的。' },
  'note.storage.splat': {
    en: 'The compute shader writes small rocks straight into pixels (splatting), with `atomicMax` as its depth test, and skips some where they are dense. One full-screen triangle shows the result. Each rock is computed from its index, so few need to be stored.',
    zh: '较小的小行星由计算着色器直接写成像素，用 `atomicMax` 做深度测试，密集处少画一些，最后用一个全屏三角形显示出来。每颗小行星都由编号算出，所以要存的很少。',
  },
  'note.storage.still': {
    en: 'With “Read”, the matrices come from the CPU, so the belt stands still. With “Compute”, the GPU moves it.',
    zh: '“读取”的矩阵来自 CPU，所以小行星带保持静止。换成“计算剔除”，就由 GPU 来移动它。',
  },
  'note.storage.capped': {
    en: 'On this device, one storage binding holds {count} {matrix|matrices}. “Splat” stores very few, so it can draw a hundred million rocks.',
    zh: '在这台设备上，一个存储绑定最多放 {count} 个矩阵。“直接绘点”几乎不用存，可以画到一亿。',
  },
  'note.storage.overflow': {
    en: '{count} large {rock is|rocks are} missing, because the buffer is full. Make the rocks smaller, or lower the count.',
    zh: '空间不够，有 {count} 颗大的小行星没画出来。调小或调少一些就放得下。',
  },

  'storage.flow': { en: 'Who writes and who reads each buffer', zh: '每个缓冲由谁写、由谁读' },
  'storage.flow.recorded': {
    en: 'No frame has been drawn here, so this shows the calls that the method makes on a device with WebGPU.',
    zh: '这里还没有画出画面，图中是这种画法运行时会发出的调用。',
  },
  'storage.flow.writes': { en: 'writes', zh: '写入' },
  'storage.flow.buffer': { en: 'buffer', zh: '缓冲' },
  'storage.flow.reads': { en: 'reads', zh: '读取' },
  'storage.by.cpu': { en: 'CPU', zh: 'CPU' },
  'storage.by.clear': { en: 'Clear to zero', zh: '清零' },
  'storage.by.direct': { en: 'Vertex shader', zh: '顶点着色器' },
  'storage.by.listed': { en: 'Mesh draws', zh: '网格的绘制' },
  'storage.by.resolve': { en: 'Full-screen draw', zh: '全屏绘制' },
  'storage.by.cull': { en: 'Compute: cull', zh: '计算：剔除' },
  'storage.by.make': { en: 'Compute: create', zh: '计算：生成' },
  'storage.by.plan': { en: 'Compute: plan', zh: '计算：分配' },
  'storage.by.far': { en: 'Compute: splat far', zh: '计算：远处绘点' },
  'storage.by.splat': { en: 'Compute: splat near', zh: '计算：近处绘点' },
  'storage.read.buffer.rocks': { en: 'a matrix for each rock', zh: '每颗小行星一个矩阵' },
  'storage.compute.buffer.rocks': { en: 'a matrix for each rock in view', zh: '视野内的小行星各一个矩阵' },
  'storage.splat.buffer.rocks': { en: 'matrices of only the large rocks in view', zh: '只存视野内较大的小行星的矩阵' },
  'storage.buffer.cells': { en: 'the belt’s 1,024 cells, sent once', zh: '1,024 个分块，只传一次' },
  'storage.buffer.draws': { en: 'the counts for each draw', zh: '各次绘制的数量' },
  'storage.buffer.lists': { en: 'the rocks to draw with each mesh', zh: '每级网格要画哪些' },
  'storage.buffer.work': { en: 'the rocks to create', zh: '需要生成的小行星' },
  'storage.buffer.cache': {
    en: 'the first rocks, cached until the belt changes',
    zh: '缓存的前一批小行星，小行星带变了才重新生成',
  },
  'storage.buffer.atlas': { en: 'pictures of the rock, sent once', zh: '各角度的图像，只传一次' },
  'storage.buffer.splats': { en: 'depth and colour', zh: '深度和颜色' },
};
