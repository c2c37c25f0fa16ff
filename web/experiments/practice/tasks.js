// What each task asks for. Go has their order, and judges them.

/** @type {import('../../ui/text.js').Entries} */
export default {
  'choice.task.offsets': { en: 'Offsets for 100 quads', zh: '100 个方块的偏移' },
  'task.offsets.brief': {
    en: 'Draw 100 quads in one call. The shader moves each quad by `aOffset`, a `vec2` at location 2. Upload `translations`, and give each instance its own offset.',
    zh: '用一次 Draw Call 画出 100 个方块。着色器按 location 2 的 `vec2 aOffset` 平移它们：上传 `translations`，让每个实例各读一个。',
  },
  'task.offsets.hint': {
    en: 'Bind `instanceVBO` and upload to it. Enable location 2, set its pointer to 2 floats with a stride of 8 bytes, and give it a divisor of 1. The instanced draw has one more argument: the number of instances.',
    zh: '绑定 `instanceVBO` 并上传数据。启用 location 2，指定每 8 字节读 2 个 float，再把 divisor 设为 1。实例化绘制只比普通绘制多一个参数：实例数。',
  },
  'task.offsets.name.amount': { en: '100', zh: '100' },

  'choice.task.divisor': { en: 'A colour for each row', zh: '每行一种颜色' },
  'task.divisor.brief': {
    en: 'The buffers and pointers are ready: an offset for each quad, and a colour for each row of `columns` quads. Set the two divisors.',
    zh: '缓冲和指针都已就绪：每个方块一个偏移量，每行（`columns` 个方块）一种颜色。请设置两个 divisor。',
  },
  'task.divisor.hint': {
    en: 'With a divisor of n, an attribute advances once every n instances. With 0, the default, it advances with every vertex.',
    zh: 'divisor 为 n 时，属性每 n 个实例前进一次；默认的 0 表示每个顶点都前进。',
  },

  'choice.task.grid': { en: 'A grid from gl_InstanceID', zh: '用 gl_InstanceID 排网格' },
  'task.grid.brief': {
    en: 'There is no instance buffer this time. In the vertex shader, compute `cell`. Each row has `columns` quads, and the grid starts at the bottom left. The Lab sets the uniforms and draws.',
    zh: '这次没有实例缓冲。请在顶点着色器里算出 `cell`：每行 `columns` 个方块，从左下角排起。uniform 和绘制由实验室负责。',
  },
  'task.grid.hint': {
    en: '`gl_InstanceID` counts from 0. Divide it by `columns`: the remainder is the column, and the quotient is the row.',
    zh: '`gl_InstanceID` 从 0 开始计数。除以 `columns`，余数是列，商是行。',
  },

  'choice.task.mat4': { en: 'A mat4 over four locations', zh: '占四个 location 的 mat4' },
  'task.mat4.brief': {
    en: '`buffer` holds a matrix for each rock, and the shader has a `mat4` at location 3. Set it up in every mesh of `rock`. The Lab then draws.',
    zh: '`buffer` 里是每颗小行星的矩阵，着色器在 location 3 声明了一个 `mat4`。请为 `rock` 的每个网格配置好它，之后由实验室绘制。',
  },
  'task.mat4.hint': {
    en: 'Bind `buffer` first. A location holds one column, so enable 3, 4, 5 and 6, and give each a pointer and a divisor. The stride is the size of a matrix, and the offset grows by one `vec4` for each column.',
    zh: '先绑定 `buffer`。一个 location 只装得下一列，所以 3、4、5、6 都要启用、设指针、设 divisor。步长是整个矩阵，偏移依次多一个 `vec4`。',
  },
  'task.mat4.name.buffer': { en: '`modelMatrices`, already uploaded', zh: '已经上传了 `modelMatrices` 的缓冲' },

  'choice.task.draw': { en: 'Draw a model of three meshes', zh: '绘制含三个子网格的模型' },
  'task.draw.brief': {
    en: 'The matrices are set up in every mesh of `rock`. Draw `amount` whole rocks, with as few draw calls as possible.',
    zh: '`rock` 的每个网格都已配置好矩阵。请用尽量少的 Draw Call 画出 `amount` 颗完整的小行星。',
  },
  'task.draw.hint': {
    en: 'Loop over the meshes, not over the rocks. Each mesh has its own vertex array and its own number of indices, and takes one instanced draw.',
    zh: '循环的对象是网格，不是小行星。每个网格有自己的顶点数组和索引数，各需要一次实例化绘制。',
  },

  'choice.task.interleaved': { en: 'Colour and matrix in one buffer', zh: '颜色与矩阵交错存放' },
  'task.interleaved.brief': {
    en: 'For each cube, `buffer` holds a `vec3` colour and then a `mat4`, with no gap. Connect the colour to location 1, and the matrix to locations 3 to 6. The Lab then draws.',
    zh: '`buffer` 里每个立方体先是一个 `vec3` 颜色，紧跟着一个 `mat4`。请把颜色接到 location 1，矩阵接到 3 到 6，之后由实验室绘制。',
  },
  'task.interleaved.hint': {
    en: "All five locations have the same stride: the size of one cube's data, which is 19 floats. The first column starts after the colour's 12 bytes.",
    zh: '五个 location 的步长相同，都是一个立方体的数据大小，即 19 个 float。矩阵的第一列从颜色的 12 字节之后开始。',
  },
  'task.interleaved.name.buffer': { en: '`instances`, already uploaded', zh: '已经上传了 `instances` 的缓冲' },

  'choice.task.loop': { en: 'From a loop to one draw', zh: '把循环变成一次绘制' },
  'task.loop.brief': {
    en: 'The picture is right, but it takes a draw call for every cube. Draw it with one call. You need to change both the vertex shader and the calls below it.',
    zh: '画面是对的，但每个立方体都用了一次 Draw Call。请改成一次画完。顶点着色器和下面的调用都要改。',
  },
  'task.loop.hint': {
    en: 'A uniform is the same for every instance. Make `model` an input at location 3, upload `modelMatrices` to `buffer`, and set its four columns up with a divisor.',
    zh: 'uniform 对所有实例都一样。把 `model` 改成 location 3 的输入，将 `modelMatrices` 上传到 `buffer`，再为它的四列设置指针和 divisor。',
  },

  'choice.task.update': { en: 'Upload what moved', zh: '只上传变化的部分' },
  'task.update.brief': {
    en: 'Starting at index `first`, `moved` cubes have new matrices in `modelMatrices`, but the picture has not changed. Update it by uploading only those matrices.',
    zh: '从第 `first` 个起，有 `moved` 个立方体在 `modelMatrices` 里换了新矩阵，画面却没变。请更新画面，而且只上传这几个。',
  },
  'task.update.hint': {
    en: 'The GPU has its own copy of the data. `bufferSubData` replaces a part of it. Give the byte offset where that part starts, and pass the data starting at matrix `first`.',
    zh: 'GPU 用的是它自己的那份拷贝。`bufferSubData` 可以替换其中一段：给出起始字节，数据也要从第 `first` 个矩阵开始。',
  },
  'task.update.name.buffer': {
    en: 'the old matrices, already set up in `cubeVAO`',
    zh: '存着旧矩阵的缓冲，已在 `cubeVAO` 里配置好',
  },

  'choice.task.floor': { en: 'Fix: a floor of one colour', zh: '排错：地板成了单色' },
  'task.floor.brief': {
    en: 'The cubes are right, but the floor has lost its colour gradient. This code runs in every frame. Find the cause, and fix it.',
    zh: '立方体没问题，地板却没了渐变。这段代码每一帧都会执行。请找出原因并修好。',
  },
  'task.floor.hint': {
    en: 'Which cube has the same colour as the floor? A vertex array keeps its divisors, and a non-instanced draw counts as instance 0.',
    zh: '地板用的是谁的颜色？divisor 会一直保存在顶点数组里，而普通绘制相当于第 0 个实例。',
  },

  'choice.task.heap': { en: 'Fix: all in one place', zh: '排错：全堆在一起' },
  'task.heap.brief': {
    en: 'The cubes should be at `positions`, but they are piled up in the middle, and distorted. The attributes are right, and the Lab makes the draw call. Fix the code.',
    zh: '立方体本该分布在 `positions` 上，却全堆在中间，还变了形。顶点属性没有问题，绘制由实验室负责。请修好它。',
  },
  'task.heap.hint': {
    en: 'The matrix is written as in a maths book, row by row. GLSL takes the first four floats as a column.',
    zh: '这个矩阵是照数学书的样子逐行写的，而 GLSL 把前四个 float 当作一列。',
  },
  'task.heap.name.buffer': {
    en: 'an empty buffer, already set up in `cubeVAO`',
    zh: '一个空缓冲，已在 `cubeVAO` 里配置好',
  },

  'choice.task.stretched': { en: 'Fix: stretched cubes', zh: '排错：立方体被拉长了' },
  'task.stretched.brief': {
    en: 'This vertex shader rotates each cube around its own axis. The cubes are in the right places, but stretched. Fix the shader.',
    zh: '这个顶点着色器让每个立方体绕自己的轴旋转。位置都对，形状却被拉长了。请修好它。',
  },
  'task.stretched.hint': {
    en: 'The formula is right only for an axis of length 1. Click a cube, and look at the numbers in `aSpin`.',
    zh: '公式没错，前提是轴的长度为 1。点一个立方体，看看 `aSpin` 里的数。',
  },

  'choice.task.repair': { en: 'Fix: four bugs at once', zh: '排错：四个错误叠在一起' },
  'task.repair.brief': {
    en: 'This program should draw the rocks, but it has four bugs. Each one that you fix changes the symptom.',
    zh: '这个程序本该画出这些小行星，但里面有四个错误。每修好一个，现象都会变。',
  },
  'task.repair.hint': {
    en: 'Open “Vertex array” and check locations 3 to 6. Which buffer does each read? What are its divisor and its stride? Then check how many bytes were uploaded.',
    zh: '打开“顶点数组”，对 location 3 到 6 逐个问：读哪个缓冲？多久前进一次？间隔多少字节？最后再看上传了多少字节。',
  },
};
