/** @type {import('../../ui/text.js').Entries} */
export default {
  'storage.name': { en: 'Storage buffers', zh: '存储缓冲' },
  'storage.title': { en: 'Let the GPU decide what to draw', zh: '让 GPU 自己决定画什么' },
  'storage.lead': {
    en: 'A storage buffer (SSBO) is far larger than a uniform block, and shaders both read and write it. WebGL2 has none, so this belt is drawn with WebGPU.',
    zh: '存储缓冲（SSBO）比 UBO 大得多，着色器既能读也能写。WebGL2 没有它，所以这条小行星带是用 WebGPU 画的。',
  },
  'storage.try': {
    en: 'Go through the methods from Read to Splat. Then drag the count to a hundred million.',
    zh: '从“读取”到“直接绘点”，把三种画法依次试一遍，再把数量拖到一亿。',
  },
  'storage.notice': {
    en: 'Once a compute shader does the choosing, the draw calls and the upload stay the same at any count.',
    zh: '挑选的活交给计算着色器之后，不管数量多少，Draw Call 和上传量都不变。',
  },
  'storage.hint': {
    en: 'Once the GPU chooses, more rocks are no more work for the CPU.',
    zh: '交给 GPU 挑选之后，数量再多，CPU 的活也不变。',
  },
  'storage.picture': { en: 'A dense belt of rocks round a banded planet.', zh: '环绕着条纹行星的稠密小行星带。' },
  'choice.method.read': { en: 'Read', zh: '读取' },
  'choice.method.compute': { en: 'Compute', zh: '计算剔除' },
  'choice.method.splat': { en: 'Splat', zh: '直接绘点' },

  'figure.storageRocks': { en: 'Matrices', zh: '矩阵共占' },
  'figure.storageLimit': { en: 'Matrices in one storage buffer', zh: '一个存储缓冲可放矩阵' },
  'figure.uniformLimit': { en: 'In one uniform buffer (UBO)', zh: '一个 UBO 只能放' },
  'figure.storageCulled': { en: 'Culled by the GPU', zh: '被 GPU 剔除' },
  'figure.storageSplats': { en: 'Splat buffer', zh: '绘点缓冲' },
  'note.storage.read': {
    en: 'The vertex shader reads `rocks[instance_index]`: one draw, with no divisor and no four locations.',
    zh: '顶点着色器直接读 `rocks[instance_index]`：一次 Draw Call，不用 Divisor，也不占四个 location。',
  },
  'note.storage.compute': {
    en: 'A compute shader makes and moves every rock, culls it, picks its mesh, and packs the survivors into lists with `atomicAdd`. The draws take their counts from the GPU, and so do these figures.',
    zh: '计算着色器生成并移动每颗小行星，剔除、选网格，再用 `atomicAdd` 把留下的排进列表。绘制的数量直接取自 GPU，这里的数字也是从 GPU 读回来的。',
  },
  'note.storage.splat': {
    en: 'The compute shader paints small rocks itself, with `atomicMax` as its depth test, and thins them where they crowd. One full-screen triangle shows them. A rock is a function of its number, so few need be stored.',
    zh: '小的小行星由计算着色器自己画，用 `atomicMax` 做深度测试，拥挤处再抽稀，最后用一个全屏三角形显示出来。每颗小行星都由编号算出，所以要存的很少。',
  },
  'note.storage.still': {
    en: 'Read’s matrices come from the CPU, so the belt stands still. With Compute the GPU moves it.',
    zh: '“读取”的矩阵来自 CPU，所以小行星带保持静止。换成“计算剔除”，就由 GPU 来移动它。',
  },
  'note.storage.capped': {
    en: 'One storage binding holds {count} matrices here. Splat stores few, and goes on to a hundred million.',
    zh: '在这台设备上，一个存储绑定最多放 {count} 个矩阵。“直接绘点”几乎不用存，可以画到一亿。',
  },
  'note.storage.overflow': {
    en: '{count} large rocks are missing, for want of room. Smaller or fewer rocks will fit.',
    zh: '空间不够，有 {count} 颗大的小行星没画出来。调小或调少一些就放得下。',
  },

  'storage.flow': { en: 'Who writes and who reads each buffer', zh: '每个缓冲由谁写、由谁读' },
  'storage.flow.waiting': {
    en: 'This is drawn from a frame’s calls, once there is one.',
    zh: '这张图根据实际的调用画出，要等有了画面才显示。',
  },
  'storage.flow.writes': { en: 'writes', zh: '写入' },
  'storage.flow.buffer': { en: 'buffer', zh: '缓冲' },
  'storage.flow.reads': { en: 'reads', zh: '读取' },
  'storage.by.cpu': { en: 'CPU', zh: 'CPU' },
  'storage.by.direct': { en: 'Vertex shader', zh: '顶点着色器' },
  'storage.by.listed': { en: 'Mesh draws', zh: '网格的绘制' },
  'storage.by.resolve': { en: 'Full-screen draw', zh: '全屏绘制' },
  'storage.by.cull': { en: 'Compute: cull', zh: '计算：剔除' },
  'storage.by.make': { en: 'Compute: make', zh: '计算：生成' },
  'storage.by.plan': { en: 'Compute: plan', zh: '计算：分配' },
  'storage.by.splat': { en: 'Compute: splat', zh: '计算：绘点' },
  'storage.buffer.rocks': { en: 'a matrix for each rock', zh: '每颗小行星一个矩阵' },
  'storage.buffer.cells': { en: 'the ring’s 1,024 cells, sent once', zh: '1,024 个分块，只传一次' },
  'storage.buffer.draws': { en: 'the draws’ counts', zh: '各次绘制的数量' },
  'storage.buffer.lists': { en: 'each mesh’s survivors', zh: '每级网格要画哪些' },
  'storage.buffer.work': { en: 'the rocks worth making', zh: '值得生成的小行星' },
  'storage.buffer.stock': { en: 'the first rocks, made once', zh: '最前面的小行星，只生成一次' },
  'storage.buffer.atlas': { en: 'pictures of the rock, sent once', zh: '各角度的图像，只传一次' },
  'storage.buffer.splats': { en: 'depth and colour', zh: '深度和颜色' },
};
