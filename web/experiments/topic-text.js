/** @type {import('../ui/text.js').Entries} */
export default {
  'topic.loop': { en: 'A loop, or one draw', zh: '循环绘制与一次绘制' },
  'topic.loop.caption': {
    en: 'Switch the method. The picture stays the same, and the draw calls fall to one.',
    zh: '切换画法：画面不变，Draw Call 却降到一次。',
  },
  'topic.commands': { en: 'Commands from the CPU to the GPU', zh: '从 CPU 到 GPU 的命令' },
  'topic.commands.caption': {
    en: 'Drag the slider. In the loop, the GPU waits for each small draw.',
    zh: '拖动滑块：逐个绘制时，GPU 总在等下一次小小的绘制。',
  },
  'topic.overlap': { en: 'With no instance data, all overlap', zh: '没有实例数据，就全都重叠' },
  'topic.overlap.caption': {
    en: 'All 100 quads are drawn in one place. Pull them apart.',
    zh: '100 个方块全画在同一个位置，把它们拉开看看。',
  },
  'topic.instance-id': { en: 'gl_InstanceID', zh: 'gl_InstanceID' },
  'topic.instance-id.caption': {
    en: 'Each quad works out its place and size from its own number.',
    zh: '每个方块用自己的编号算出位置和大小。',
  },
  'topic.data': { en: 'Per-vertex and per-instance data', zh: '逐顶点数据与逐实例数据' },
  'topic.data.caption': {
    en: 'The blue buffer holds the shape. The amber one holds a place for each quad.',
    zh: '蓝色的缓冲存形状，琥珀色的缓冲存每个方块的位置。',
  },
  'topic.rhythms': { en: 'Two rhythms in one shader', zh: '一个着色器里的两种节奏' },
  'topic.rhythms.caption': {
    en: 'Step forward. Blue moves at each vertex, and amber only at each instance.',
    zh: '逐步前进：蓝色光标每个顶点都动，琥珀色光标每个实例才动。',
  },
  'topic.divisor': { en: 'The divisor', zh: 'divisor' },
  'topic.divisor.caption': {
    en: 'The divisor says how many instances share one colour.',
    zh: 'divisor 决定几个实例共用一种颜色。',
  },
  'topic.pointer': { en: 'The pointer that steps through a buffer', zh: '在缓冲里步进的指针' },
  'topic.pointer.caption': {
    en: 'The colour’s cursor waits for two instances, and then moves by its stride.',
    zh: '颜色的光标每两个实例才前进一个步长。',
  },
  'topic.wiring': { en: 'How buffers are wired into a vertex array', zh: '缓冲怎样接到顶点数组上' },
  'topic.wiring.caption': {
    en: 'Press › to step. A pointer call takes the buffer that is bound.',
    zh: '点 › 逐行执行初始化：设置指针时，用的是当时绑定的缓冲。',
  },
  'topic.indices': { en: 'Instanced draws with and without indices', zh: '用索引和不用索引的实例化绘制' },
  'topic.indices.caption': {
    en: 'One quad, stored in two ways. The last argument is the instance count.',
    zh: '同一个方块的两种存法。最后一个参数都是实例数。',
  },
  'topic.transform': { en: 'Translate, rotate and scale', zh: '平移、旋转与缩放' },
  'topic.transform.caption': {
    en: 'Rotate the rock, and change the order. Watch which numbers change.',
    zh: '旋转小行星，再换个顺序，看看哪些数字变了。',
  },
  'topic.mat4': { en: 'A mat4 takes four locations', zh: '一个 mat4 占四个 location' },
  'topic.mat4.caption': {
    en: 'Each location reads 16 of the 64 bytes. Try a wrong stride.',
    zh: '每个 location 读取 64 字节中的 16 字节。试试错误的步长。',
  },
  'topic.bind': { en: 'Bind the instance buffer first', zh: '先绑定实例缓冲' },
  'topic.bind.caption': {
    en: 'With the mesh’s buffer still bound, its vertices are read as matrices.',
    zh: '网格的缓冲还绑定着，它的顶点就被当成矩阵来读。',
  },
  'topic.belt': { en: 'The asteroid belt', zh: '小行星带' },
  'topic.belt.caption': {
    en: 'One mesh and one draw call, at any count. Drag to look around.',
    zh: '不论多少颗小行星，都是一个网格、一次绘制。拖动可以转动视角。',
  },
  'topic.sub-meshes': { en: 'One draw for each sub-mesh', zh: '每个子网格绘制一次' },
  'topic.sub-meshes.caption': {
    en: 'A tree has a trunk and leaves, so it takes two instanced draws.',
    zh: '一棵树有树干和树叶，所以要两次实例化绘制。',
  },
  'topic.vertex-work': { en: 'Instancing saves no vertex work', zh: '实例化不减少顶点计算' },
  'topic.vertex-work.caption': {
    en: 'Switch the method. The draw calls change, and the vertices do not.',
    zh: '切换画法：Draw Call 变了，顶点数没有变。',
  },
  'topic.uniforms': { en: 'The limit of a uniform array', zh: 'uniform 数组的上限' },
  'topic.uniforms.caption': {
    en: 'This is how many matrices a uniform array holds on your device.',
    zh: '这是你的设备上一个 uniform 数组能装下的矩阵数。',
  },
  'topic.buffers': { en: 'How much a UBO, a texture and an SSBO hold', zh: 'UBO、纹理和 SSBO 各能装多少' },
  'topic.buffers.caption': {
    en: 'Choose a row, to see how the others compare with it.',
    zh: '点选一行，看看其他几种和它相差多少。',
  },
};
