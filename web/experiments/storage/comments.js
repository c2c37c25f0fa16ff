/** @type {import('../../ui/types.js').Comments} */
export default {
  'threadsPerGroup is the @workgroup_size of the compute shaders.':
    'threadsPerGroup 就是计算着色器的 @workgroup_size。',
  'buildCompute has the GPU make, move, cull and sort the rocks. Nothing is uploaded for them.':
    'buildCompute 让 GPU 生成、移动、剔除小行星并给它们分级，不必为它们上传任何数据。',
  'The compute pass has to come ahead of the one render pass, and makes no draw.':
    '计算通道必须排在唯一的渲染通道之前，它本身不绘制。',
  'Every frame: one thread for each rock.': '每一帧：每颗小行星一个线程。',
  'Then draw once for each level of detail. Each draw reads its number of instances from a GPU buffer, so the CPU does not need to know that number.':
    '然后每个细节级别绘制一次。每次绘制都从 GPU 的缓冲里读取实例数，所以 CPU 不需要知道这个数。',
  'buildRead draws the belt of asteroids, with the matrices in a storage buffer.':
    'buildRead 画同一条小行星带，只是把矩阵放进了存储缓冲。',
  'Once: bind the whole buffer to the shader\'s array "rocks". It is not a vertex attribute.':
    '只做一次：把整个缓冲绑定到着色器的数组 rocks。它不是顶点属性。',
  'Every frame: one draw.': '每一帧：一次 Draw Call。',
  'mostMeshes is how many rocks can be wide enough for a mesh at once: 32 MiB of matrices.':
    'mostMeshes 是同时能用网格来画的小行星数量上限，矩阵共 32 MiB。',
  'Up to this many pixels, antialiasing gives each four samples of the splat buffer.':
    '像素不超过这个数时，抗锯齿让每个像素在绘点缓冲里占四个采样点。',
  'splatter has the compute shader paint the small rocks itself.': 'splatter 让计算着色器自己画小的小行星。',
  'Room for every rock of the largest belt, with none thinned out.': '即使完全不抽稀，也放得下最大的小行星带。',
  "The atlas is part of the build, whose uploads are no frame's.": '图集属于构建阶段，它的上传量不算在任何一帧里。',
  'Draw the few large rocks as meshes. Then draw one triangle that covers the screen, to show the small rocks that the compute shader painted.':
    '先把少数较大的小行星画成网格。再画一个覆盖全屏的三角形，显示计算着色器画好的较小的小行星。',
  "The last float of a model matrix's first column is always 0, so we can store the level of detail there.":
    '模型矩阵第一列的最后一个 float 总是 0，所以可以借用这个位置保存细节级别。',
  'One thread for each rock.': '每颗小行星一个线程。',
  "The compute shader wrote both buffers. The first holds the visible rocks' matrices. The second lists the rocks that use this mesh.":
    '两个缓冲都由计算着色器写入。第一个保存可见小行星的矩阵，第二个列出使用这个网格的小行星。',
  'One thread runs for each region of the belt (cell), and lists the rocks that the picture needs.':
    '小行星带的每个区域（分块）由一个线程处理，列出画面需要的小行星。',
  "To the nearest part of a cell's box, as scene.Belt.CellBounds has it, or -1.":
    '到分块包围盒最近处的距离，包围盒同 scene.Belt.CellBounds；不在视野内则为 -1。',
  "This array is in a storage buffer. The buffer's size decides the array's length.":
    '这个数组位于存储缓冲里，数组的长度由缓冲的大小决定。',
  'The matrix is not a vertex attribute, so it needs no divisor and no locations.':
    '矩阵不是顶点属性，所以不需要 divisor，也不占 location。',
  'Where rocks are crowded, draw only the first rocks of the belt. Make each one larger, to replace the rocks that are left out.':
    '在密集的地方，只画排在前面的小行星，并把每一颗放大，以代替被省略的小行星。',
  'A nearer rock gives a larger integer, so atomicMax keeps the nearest rock, whichever thread runs first.':
    '小行星越近，整数越大。所以不论哪个线程先运行，atomicMax 留下的都是最近的一颗。',
  'Seen off axis, a ball is stretched away from the middle of the screen.':
    '偏离视线的球，会沿着远离屏幕中心的方向被拉长。',
  'One loop for rows and columns keeps neighbouring threads in step.': '行和列合用一个循环，相邻的线程才能步调一致。',
  'This holds one list of rocks for each level of detail, one list after another.':
    '每个细节级别有一张小行星列表，这些列表依次存放在这里。',
  "Stores a rock's matrix, and adds the rock to a mesh's list. Its width on screen decides which mesh.":
    '保存小行星的矩阵，并把它加入某个网格的列表。用哪个网格，由它在屏幕上的宽度决定。',
  'atomicAdd gives each thread a different index, so the visible rocks are stored with no gaps.':
    'atomicAdd 给每个线程不同的下标，所以可见的小行星连续存放，中间没有空位。',
  'The indirect draw reads this counter as its number of instances.': '间接绘制会读取这个计数器，作为它的实例数。',
  'These are as in shaders/storage/thinning.wgsl.': '与 shaders/storage/crowd.wgsl 里的一致。',
  "A rock bulges toward the eye. Where rocks overlap, that hides each one's rim, as it does a mesh's.":
    '小行星朝着眼睛鼓起。互相重叠时，各自的边缘就会被挡住，和网格一样。',
  'Paints one small rock into the splat buffer. It follows rocks.wgsl.':
    '把一颗小的小行星画进绘点缓冲。要放在 rocks.wgsl 之后。',
  'The pictures and the dust that this thread has painted.': '这个线程画了多少点状替身和尘埃。',
  'Each thread handles a few of the rocks that the plan shader has listed.':
    'plan 着色器列出了需要的小行星，每个线程处理其中几颗。',
  'The first rocks are read from a buffer. Any other rock is generated from its number.':
    '排在前面的小行星从缓冲里读取，其余的根据编号生成。',
  'region is where this frame may paint.': 'region 是这一帧可能绘点的区域。',
  "noWork is the head of the plan's buffer: for each of two lists, the size of a dispatch and a count of runs.":
    'noWork 是任务缓冲的开头：两张列表各有一次调度的大小，以及任务的段数。',
  'Every frame: run three compute shaders. The first lists the rocks needed in each of 1,024 cells, and sets how many threads the others run. Those paint the far cells and the near ones.':
    '每一帧：运行三个计算着色器。第一个列出 1,024 个分块各自需要的小行星，并决定另外两个运行多少线程。后两个分别画远处和近处的分块。',
  'What is the same for all the rocks in one direction and at one distance.': '方向和距离相同的小行星共有的数据。',
  'As a rock comes to stand for many, it takes their mean light, and keeps less of its own.':
    '一颗小行星代表的数量越多，亮度就越接近它们的平均值，自己的明暗就越少。',
  'The sun as a ball on screen gets it: right, down and toward the eye.':
    '屏幕上的球看到的太阳方向：向右、向下、朝向眼睛。',
  '0 for dust, which has one colour. It is painted as a square of the same area, which wastes no sample.':
    '尘埃只有一种颜色，这里为 0。它被画成面积相同的正方形，不浪费采样点。',
  "A rock's radius at a scale of one, and that of a ball with its area.":
    '缩放为 1 时小行星的半径，以及面积相同的球的半径。',
  'Where one rock is on screen, and how it is lit.': '一颗小行星在屏幕上的位置和受光情况。',
  "These are measured to the corners of samples, so that the samples' centres are whole numbers.":
    '坐标偏移半格，让采样点的中心落在整数上。',
  'Its nearness at its rim, and how much nearer its middle is.': '它的边缘有多近，以及中心又近多少。',
  'The light that all of it has, and the sunlight on a side that faces the sun.':
    '整颗都有的光，以及正对太阳的一面得到的阳光。',
  "Far off in a crowd, a rock's shape is lost, and it is painted as a ball.":
    '在远处的拥挤地带看不出小行星的形状，所以画成球。',
  "Adds the pictures and the dust that a thread has painted to the frame's figures.":
    '把一个线程画的替身和尘埃数量加到这一帧的统计里。',
  'The first three fields say how many groups of threads a shader that paints will run.':
    '前三个字段决定绘点的着色器要运行多少组线程。',
  'What the two shaders that paint have in common: which rocks a thread takes, and how they are thinned.':
    '两个绘点着色器共用的部分：一个线程处理哪些小行星，以及怎样抽稀。',
  'Each is the size of a dispatch, and then a count of runs.': '每一项是一次调度的大小，然后是任务的段数。',
  "One thread's slots of a cell. It has none if `first` is not below `end`.":
    '一个线程负责的那部分分块。`first` 不小于 `end` 时为空。',
};
