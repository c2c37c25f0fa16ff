/** @type {import('../../ui/types.js').Comments} */
export default {
  'threadsPerGroup is the @workgroup_size of the compute shaders.':
    'threadsPerGroup 就是计算着色器的 @workgroup_size。',
  'buildCompute has the GPU make, move, cull and sort the rocks. Nothing is uploaded for them.':
    'buildCompute 让 GPU 生成、移动、剔除小行星并给它们分级，不必为它们上传任何数据。',
  'The compute pass has to come ahead of the one render pass, and makes no draw.':
    '计算通道必须排在唯一的渲染通道之前，它本身不绘制。',
  'Every frame: one thread for each rock.': '每一帧：每颗小行星一个线程。',
  'Then a draw for each level. The CPU never learns its count in time, and need not.':
    '然后每个层级绘制一次。CPU 来不及知道数量，也不需要知道。',
  'buildRead draws the belt of asteroids, with the matrices in a storage buffer.':
    'buildRead 画同一条小行星带，只是把矩阵放进了存储缓冲。',
  'Once: the buffer is bound whole, by name. It is no vertex attribute.':
    '只做一次：按名字绑定整个缓冲。它不是顶点属性。',
  'Every frame: one draw.': '每一帧：一次 Draw Call。',
  'mostMeshes is how many rocks can be wide enough for a mesh at once: 32 MiB of matrices.':
    'mostMeshes 是同时能用网格来画的小行星数量上限，矩阵共 32 MiB。',
  'Up to this many pixels, antialiasing gives each four samples of the splat buffer.':
    '像素不超过这个数时，抗锯齿让每个像素在绘点缓冲里占四个采样点。',
  'splatter has the compute shader paint the small rocks itself.': 'splatter 让计算着色器自己画小的小行星。',
  "noWork is the head of the plan's buffer: the size of a dispatch, and a count of runs.":
    'noWork 是任务缓冲的开头：一次调度的大小，以及任务的段数。',
  'Room for every rock of the largest belt, with none thinned out.': '即使完全不抽稀，也放得下最大的小行星带。',
  "The atlas is part of the build, whose uploads are no frame's.": '图集属于构建阶段，它的上传量不算在任何一帧里。',
  'Every frame: the first dispatch culls and thins 1,024 cells, and sizes the second.':
    '每一帧：第一次调度对 1,024 个分块做剔除和抽稀，并定下第二次调度的大小。',
  'The few large rocks are meshes. One triangle then lays all the rest over the screen.':
    '少数大的小行星用网格画，其余的由一个三角形一次铺到屏幕上。',
  'A model matrix has no use for the last float of its first column, so that holds the level.':
    '模型矩阵第一列的最后一个 float 用不上，正好用来存级别。',
  'One thread for each rock.': '每颗小行星一个线程。',
  'The compute shader has written both: the survivors, and those of one level.':
    '两个缓冲都由计算着色器写好：留下来的小行星，以及其中属于这一层级的编号。',
  'It starts with the arguments of the next dispatch.': '开头就是下一次调度的参数。',
  'One thread for each cell lists the rocks that are worth making at all.': '每个分块一个线程，列出值得生成的小行星。',
  "To the nearest part of a cell's box, as scene.Belt.CellBounds has it, or -1.":
    '到分块包围盒最近处的距离，包围盒同 scene.Belt.CellBounds；不在视野内则为 -1。',
  'A storage buffer: an array as long as the buffer is.': '存储缓冲：缓冲有多长，数组就有多长。',
  'No divisor, and no four locations.': '不用 Divisor，也不占四个 location。',
  'Wider than this, in samples from its centre, a rock is too much for one thread.':
    '半径超过这么多个采样点，一个线程就画不过来了。',
  'In a crowd, keep the first rocks of the belt, each grown to cover for those dropped.':
    '拥挤处只保留排在前面的小行星，并把它们放大，补上被丢掉的那些。',
  'The nearest rock wins a sample, in whatever order the threads run.':
    '不管线程按什么顺序运行，采样点都归最近的那颗小行星。',
  'Measured to the corners of samples, so that their centres are whole numbers.':
    '坐标偏移半格，让采样点的中心落在整数上。',
  'Seen off axis, a ball is stretched away from the middle of the screen.':
    '偏离视线的球，会沿着远离屏幕中心的方向被拉长。',
  'Beyond the picture, the clamp lands on its empty border.': '超出图片的部分，经 clamp 落在它的空白边上。',
  'One loop for rows and columns keeps neighbouring threads in step.': '行和列合用一个循环，相邻的线程才能步调一致。',
  'A list for each level, one after the other.': '每个层级一张列表，首尾相接。',
  'Stores a rock, and lists it for the mesh that suits its width on screen.':
    '存下一颗小行星，并按它在屏幕上的宽度列入对应网格的列表。',
  'Each thread gets a place of its own, so the survivors lie with no gaps.':
    '每个线程领到自己的位置，留下的小行星因此紧密排列。',
  'This count is an argument of the draw itself.': '这个计数本身就是绘制的参数。',
  'These are as in shaders/crowd.wgsl.': '与 shaders/crowd.wgsl 里的一致。',
  'Paints one small rock into the splat buffer. It follows rocks.wgsl.':
    '把一颗小的小行星画进绘点缓冲。要放在 rocks.wgsl 之后。',
  'A rock is a picture from the atlas, or far off in a crowd a ball. As it comes to stand for many, it takes their mean light.':
    '小行星是图集里的一张图，在远处的拥挤地带则是一个球。它代表的数量越多，亮度就越接近它们的平均值。',
  'The pictures and the dust that this thread has painted.': '这个线程画了多少点状替身和尘埃。',
  'Each thread takes a few of the rocks that the plan lists.': '每个线程负责任务里列出的几颗小行星。',
  'The first rocks are stored, and the rest are made from their numbers.':
    '排在前面的小行星是存好的，其余的由编号现算。',
};
