// What each step of the course is about. It stands apart from the experiments' other texts,
// because the page shows it before their scripts have arrived.

/** @type {import('../ui/text.js').Entries} */
export default {
  'calls.name': { en: 'Draw calls', zh: 'Draw Call' },
  'calls.title': { en: 'One draw for all, or one for each', zh: '一次画完，还是逐个画' },
  'calls.lead': {
    en: 'You can draw this grid of quads (squares) with a loop of `drawArrays`, or with a single `drawArraysInstanced`.',
    zh: '同一片方块，可以循环调用 `drawArrays`，也可以只调用一次 `drawArraysInstanced`。',
  },

  'instanceid.name': { en: 'Instance ID', zh: '实例 ID' },
  'instanceid.title': { en: 'Every copy knows its number', zh: '每个实例都知道自己的编号' },
  'instanceid.lead': {
    en: 'There is no instance buffer here. Position, colour and size all come from `gl_InstanceID`.',
    zh: '这里没有实例缓冲。位置、颜色和大小全部由 `gl_InstanceID` 算出。',
  },

  'divisor.name': { en: 'Divisor', zh: 'Divisor' },
  'divisor.title': { en: 'How often an attribute advances', zh: '属性多久前进一次' },
  'divisor.lead': {
    en: 'With divisor n, instance i reads element `floor(i / n)` of the buffer. With 0, the attribute advances with every vertex instead.',
    zh: 'divisor 为 n 时，第 i 个实例读取第 `floor(i / n)` 个元素；为 0 时，属性改为跟着顶点前进。',
  },

  'matrix.name': { en: 'Matrix', zh: '矩阵' },
  'matrix.title': { en: 'One matrix, four locations', zh: '一个矩阵，四个 location' },
  'matrix.lead': {
    en: 'One `mat4` moves, turns and scales a rock. A location holds at most 4 numbers, so the matrix’s 16 take four locations.',
    zh: '一个 `mat4` 就能平移、旋转和缩放一颗小行星。一个 location 最多放 4 个数，所以矩阵的 16 个数要占四个 location。',
  },

  'asteroids.name': { en: 'Asteroids', zh: '小行星带' },
  'asteroids.title': { en: 'A whole asteroid belt in one draw', zh: '一次调用，画出整条小行星带' },
  'asteroids.lead': {
    en: 'There is one rock mesh, and one matrix for each rock. A single `drawElementsInstanced` draws them all.',
    zh: '小行星网格只有一份，每颗小行星各有一个矩阵。一次 `drawElementsInstanced` 就能全部画完。',
  },

  'mistakes.name': { en: 'Mistakes', zh: '常见错误' },
  'mistakes.title': { en: 'Get it wrong on purpose', zh: '故意写错试试' },
  'mistakes.lead': {
    en: 'Both halves draw 24 cubes in one instanced call, and then a floor. The right half really makes the wrong GL calls.',
    zh: '左右两边都是先用一次实例化调用画 24 个立方体，再画地板。右边会真的发出写错的 GL 调用。',
  },

  'practice.name': { en: 'Practice', zh: '动手练习' },
  'practice.title': { en: 'Now write it yourself', zh: '现在，自己来写' },
  'practice.lead': {
    en: 'Type the calls as you would in your own program, in C++ or in WebGL. They really run: the goal is on the left, and your picture on the right.',
    zh: '像在自己的程序里一样写这些调用，C++ 或 WebGL 都行。它们会真的执行：左边是目标，右边是你画出来的。',
  },

  'own.name': { en: 'Your program', zh: '你的程序' },
  'own.title': { en: 'Find the bug in your own program', zh: '找出你自己程序里的错' },
  'own.lead': {
    en: 'Your own compiler and driver run your program, and a small recorder saves one frame. The Lab examines that frame in your browser. Nothing is uploaded.',
    zh: '你的程序照常由你自己的编译器和驱动运行，一个小小的录制器存下其中一帧。实验室在你的浏览器里检查这一帧，不会上传任何内容。',
  },

  'paths.name': { en: 'Data paths', zh: '数据通路' },
  'paths.title': { en: 'Seven ways to send the same data', zh: '同一条小行星带，七种传数据的办法' },
  'paths.lead': {
    en: 'The vertex shader needs each rock’s matrix. Each method sends it in a different way, and all draw the same picture.',
    zh: '每颗小行星的矩阵都得送进顶点着色器。七种画法的传法各不相同，画出的却是同一幅图。',
  },

  'millions.name': { en: 'Ten million', zh: '千万小行星' },
  'millions.title': { en: 'Draw less, see the same', zh: '少画一些，看起来一样' },
  'millions.lead': {
    en: 'Instancing saves draw calls, but no vertex work. This is the same belt, but the Lab submits only what the screen can show. Distant rocks use simpler meshes (LOD), or single points (impostors).',
    zh: '实例化省掉了 Draw Call，却省不掉顶点运算。还是那条小行星带，这次只提交屏幕上看得出来的部分：远处的小行星改用更简单的网格（LOD），或者只画一个点（替身）。',
  },

  'storage.name': { en: 'Storage buffers', zh: '存储缓冲' },
  'storage.title': { en: 'Let the GPU decide what to draw', zh: '让 GPU 自己决定画什么' },
  'storage.lead': {
    en: 'A storage buffer (SSBO) is far larger than a uniform block, and shaders both read and write it. WebGL2 has none, so this belt is drawn with WebGPU.',
    zh: '存储缓冲（SSBO）比 UBO 大得多，着色器既能读也能写。WebGL2 没有它，所以这条小行星带是用 WebGPU 画的。',
  },

  'forest.name': { en: 'Forest', zh: '森林' },
  'forest.title': { en: 'A forest, and six questions', zh: '一片森林，六个问题' },
  'forest.lead': {
    en: 'A few draw calls draw fifty thousand trees. These six questions come up as soon as you put them in a game. You can also load your own model in place of the trees.',
    zh: '几次 Draw Call 画出五万棵树，再回答把它们放进游戏时马上会遇到的问题。也可以载入自己的模型，种成一片森林。',
  },

  'measure.name': { en: 'Measure', zh: '实测' },
  'measure.title': { en: 'Which method is fastest on this device?', zh: '在你的设备上，谁更快？' },
  'measure.lead': {
    en: 'Each method from “Data paths” draws this belt off screen, with more and more rocks and three sizes of mesh. The loop is also timed in plain JavaScript, for comparison.',
    zh: '七种画法在屏幕外轮流绘制这条小行星带，小行星越加越多，网格换三种大小；另用纯 JavaScript 写的同一个循环作对照。',
  },
};
