// In Chinese: the examples' comments, and those that several experiments' files share.

/** @type {import('../ui/types.js').Comments} */
export default {
  'A hundred quads in one draw call. Hold Space to draw the same picture with a hundred.':
    '用一次 Draw Call 画出一百个方块。按住空格键，则改用一百次 Draw Call 画出同样的画面。',
  'Build and run it (on Debian or Ubuntu, apt install g++ libglfw3-dev libglew-dev libglm-dev):':
    '编译并运行（Debian 或 Ubuntu 上先执行 apt install g++ libglfw3-dev libglew-dev libglm-dev）：',
  'Or let it replace main.cpp in a project that has GLFW, GLM and GLAD, as the tutorials set up.':
    '如果已经照教程配好了 GLFW、GLM 和 GLAD，直接用它替换工程里的 main.cpp 即可。',
  'GLAD 1 or 2 if the project has it, and otherwise GLEW.': '工程里有 GLAD 1 或 2 就用 GLAD，否则用 GLEW。',
  'From Instancing Lab, under the MIT licence.': '来自 Instancing Lab，MIT 许可。',
  'The offset is an attribute like the other two. Its divisor will make it per instance.':
    '偏移量和另外两个一样，也是顶点属性。让它变成逐实例数据的，是后面设置的 divisor。',
  'Without instancing, the offset is a uniform, set before each draw.':
    '不用实例化时，偏移量是 uniform，每次绘制前都要重新设置。',
  'macOS needs this': 'macOS 需要这一行',
  'The mesh, stored once: two triangles, each vertex a position and a colour.':
    '网格只存一份：两个三角形，每个顶点有位置和颜色。',
  'What differs from quad to quad: its position on a grid of ten by ten.':
    '方块之间唯一的不同：它在 10 × 10 网格里的位置。',
  'Once: all the offsets are in a buffer, read one per instance.': '只做一次：把所有偏移量放进缓冲，每个实例读取一个。',
  'Every frame: two calls for every quad.': '每一帧：每个方块两次调用。',
  'Every frame: one call.': '每一帧：只有一次调用。',
  'A hundred quads with no instance buffer: each gets its position, size and colour from its ID.':
    '不用实例缓冲画一百个方块：位置、大小和颜色都由各自的编号算出。',
  'gl_InstanceID counts from 0 to count - 1. All six vertices of a quad get the same ID.':
    'gl_InstanceID 从 0 数到 count - 1。同一个方块的六个顶点拿到同一个编号。',
  'The mesh, stored once: two triangles.': '网格只存一份：两个三角形。',
  'No instance buffer and no divisor: the draw only says how many.':
    '没有实例缓冲，也没有 divisor：绘制时只需给出数量。',
  "What a divisor does: each quad has an offset of its own, and every two share a colour. Press a key from 0 to 8 to change the colour's divisor.":
    'divisor 的作用：每个方块有自己的偏移量，每两个方块共用一种颜色。按数字键 0 到 8 可以改变颜色的 divisor。',
  'Nothing here says which data is per instance: the divisor does.':
    '这里看不出哪些数据是逐实例的：那由 divisor 决定。',
  "Positions on a grid of ten by ten, and colours that are far from their neighbours'.":
    '10 × 10 网格上的位置，以及相邻两个差别明显的颜色。',
  'Once: two ordinary attributes.': '只做一次：设置两个普通的顶点属性。',
  'Divisor n: instance i reads element floor(i / n). Divisor 0: vertex v reads element v, in every instance.':
    'divisor 为 n：第 i 个实例读取第 floor(i / n) 个元素。divisor 为 0：不论哪个实例，第 v 个顶点都读取第 v 个元素。',
  'The asteroid belt: one mesh, 100,000 matrices, one draw call.': '小行星带：一份网格，十万个矩阵，一次 Draw Call。',
  'A normal must rotate with its rock, but not move with it: hence mat3. The scale is the same on every axis, so normalize() undoes it. Only an uneven scale would need the inverse transpose.':
    '法线要跟着小行星旋转，但不能跟着平移，所以取 mat3。三个轴的缩放相同，normalize() 就能把它抵消；只有非等比缩放才需要逆转置矩阵。',
  'Random numbers that are the same on every machine, so that everyone gets the same belt.':
    '在任何机器上都一样的随机数，这样每个人得到的小行星带都相同。',
  "One rock's matrix. The steps apply from last to first: scale, rotate, then translate.":
    '一颗小行星的矩阵。顶点按相反的顺序经过这几步：先缩放，再旋转，最后平移。',
  'sin, cos and GLM all take radians': 'sin、cos 和 GLM 用的都是弧度',
  'The rock: a lumpy icosahedron, with 12 vertices and 20 triangles.':
    '小行星：一个凹凸不平的二十面体，12 个顶点，20 个三角形。',
  'The camera circles the belt, looking down on it a little.': '相机略微俯视，绕着小行星带转动。',
  'Once. A pointer remembers the buffer that is bound when it is set, so the instance buffer has to be bound first.':
    '只做一次。属性指针会记住设置它时绑定的缓冲，所以必须先绑定实例缓冲。',
  'A location holds four floats at most, so a mat4 takes four: 3 to 6.':
    '一个 location 最多容纳四个 float，所以 mat4 要占四个：3 到 6。',
  'advance once per instance': '每个实例前进一次',
  "Every frame: one draw. A model with several meshes needs the pointers above in each mesh's vertex array, and a draw for each.":
    '每一帧：只画一次。如果模型有多个子网格，每个子网格的顶点数组都要设置上面的指针，并各画一次。',
  'The asteroid belt without instancing: 100,000 draw calls. Compare it with asteroids.cpp.':
    '不用实例化的小行星带：十万次 Draw Call。请与 asteroids.cpp 对比。',
  'The matrix is a uniform, set before each draw.': '矩阵是 uniform，每次绘制前都要重新设置。',
  'Every frame: two calls for every rock.': '每一帧：每颗小行星两次调用。',
  'The asteroid belt as one merged mesh: one draw call without instancing. It takes 528 bytes per rock where instancing takes 64, and a rock that moves must be transformed again.':
    '把小行星带合并成一个网格：不用实例化，也只需一次 Draw Call。代价是每颗小行星占 528 字节（实例化只要 64），而且一移动就得重新烘焙。',
  'No model matrix: the vertices arrive in world space.': '没有模型矩阵：传进来的顶点已经在世界空间里了。',
  'Baking: the CPU does for each vertex what the shader would have done.':
    '烘焙：本来由着色器对每个顶点做的变换，改由 CPU 来做。',
  'Every frame: one plain draw.': '每一帧：一次普通的绘制。',
  'The asteroid belt from a uniform array: no instance buffer, but only 60 rocks per draw.':
    '用 uniform 数组画小行星带：不需要实例缓冲，但一次只能画 60 颗。',
  "Only 256 uniform vectors are guaranteed. That is 64 matrices, including the camera's.":
    '顶点着色器只保证有 256 个 uniform 向量，也就是 64 个矩阵，其中还要给相机留位置。',
  'gl_InstanceID starts from 0 again in every draw.': '每次绘制，gl_InstanceID 都重新从 0 开始。',
  'Every frame: each batch overwrites the last, so all are sent again.':
    '每一帧：后一批会覆盖前一批，所以全部矩阵都得重传。',
  'The asteroid belt from a uniform buffer (UBO): uploaded once, and drawn 256 rocks at a time.':
    '用 uniform 缓冲（UBO）画小行星带：只上传一次，每次画 256 颗。',
  'A block is guaranteed to hold only 16 KB: 256 matrices. Every batch then starts at an aligned offset.':
    'uniform 块只保证有 16 KB，也就是 256 个矩阵。这样每一批的起点也正好满足对齐要求。',
  'Once. A range must cover the whole block, so the buffer is padded to whole batches.':
    '只做一次。绑定的范围必须盖住整个块，所以缓冲要补齐到整批。',
  'Every frame: slide the block along the buffer, and draw each batch.':
    '每一帧：让 uniform 块沿着缓冲向后滑动，逐批绘制。',
  'The asteroid belt from a texture buffer (TBO): one draw, and no attribute spent on the matrix.':
    '用纹理缓冲（TBO）画小行星带：一次绘制，矩阵也不占用顶点属性。',
  'A texel holds one column, so a matrix is four texels in a row.': '一个纹素存一列，所以一个矩阵是连续的四个纹素。',
  'OpenGL promises only 65,536 texels, though drivers offer millions.':
    'OpenGL 只保证 65,536 个纹素，不过驱动通常能提供数百万个以上。',
  'Once: an ordinary buffer, and a texture that is only a view of it.':
    '只做一次：一个普通的缓冲，再加一个纹理；纹理只是这个缓冲的视图。',
  "unit 0 stays free for the rock's own image": '0 号纹理单元留给小行星自己的贴图',
  'A belt in orbit, by transform feedback: the GPU writes the matrices, and no frame uploads any.':
    '用 transform feedback 让小行星带公转：矩阵由 GPU 写出，每一帧都不必上传。',
  'One "vertex" is one rock, and its four outputs are a matrix. Inner rocks orbit faster.':
    '一个“顶点”就是一颗小行星，四个输出拼成一个矩阵。越靠内的转得越快。',
  'What never changes about a rock. Two vec4s have the same layout in C++ and in GLSL.':
    '一颗小行星不随时间变化的数据。两个 vec4 在 C++ 和 GLSL 里的内存布局完全一致。',
  'angle, radius, height, scale': '角度、半径、高度、缩放',
  'axis, angle': '旋转轴、旋转角',
  'Once: name the outputs to capture, before the program is linked.': '只做一次：在链接程序之前，指定要捕获哪些输出。',
  'The update reads the rocks as ordinary vertices.': '更新程序把小行星当作普通顶点来读取。',
  'The instance buffer starts empty: the update fills it.': '实例缓冲一开始是空的，由更新程序来填。',
  'Every frame: run a shader once for each rock, and keep its outputs.':
    '每一帧：对每颗小行星运行一次着色器，并保存它的输出。',
  'Then read that buffer as a mat4 attribute with divisor 1.': '然后把这个缓冲当作 divisor 为 1 的 mat4 属性来读。',
  'A belt in orbit, from a storage buffer (SSBO) that a compute shader writes. It needs OpenGL 4.3, which macOS lacks; if you use GLAD, generate it for 4.3 too.':
    '用计算着色器写入存储缓冲（SSBO），让小行星带公转。需要 OpenGL 4.3，macOS 不支持；如果用 GLAD，生成时也要选 4.3。',
  'One run for each rock, in groups of 64. The last group may reach past the end, hence the test.':
    '每颗小行星运行一次，64 次为一组。最后一组可能越界，所以要先判断。',
  'The array has no declared length, and takes no attribute and no divisor.':
    '这个数组不用声明长度，不占顶点属性，也不需要 divisor。',
  'Once: the rocks go to binding 0. The matrices at binding 1 start empty, and never leave the GPU.':
    '只做一次：小行星数据放在绑定点 0。绑定点 1 上的矩阵一开始是空的，而且始终不离开 GPU。',
  'Every frame: write the matrices. Without the barrier, the draw could read them too soon.':
    '每一帧：先写出矩阵。如果没有这道屏障，绘制可能在写完之前就去读。',
  'A million rocks. Instancing saves draw calls but no vertex work, so this program also skips what is out of view, and draws distant rocks as points.':
    '一百万颗小行星。实例化省的是 Draw Call，不是顶点运算，所以这个程序还会跳过视野之外的部分，并把远处的小行星画成点。',
  'a sphere this large holds a whole cell': '这么大的球能包住整个单元',
  'A rock is 16 bytes, not 64: its position and its scale. Its rotation is computed from its position.':
    '每颗小行星只占 16 字节而不是 64：位置加缩放。朝向由位置推算出来。',
  'A distant rock is a single vertex: no instancing needed.': '远处的小行星只是一个顶点，用不着实例化。',
  'Whether a cell reaches into the view. Its centre is in view space.':
    '判断单元是否与视野相交。传入的中心位于观察空间。',
  "The ring is cut into cells, and each cell's rocks lie together in the buffer.":
    '把圆环切成许多单元，同一单元的小行星在缓冲里连续存放。',
  'One buffer, read per instance by the meshes and per vertex by the points.':
    '同一个缓冲：网格逐实例读取，点逐顶点读取。',
  "The camera flies around just above the belt's outer edge.": '相机贴着小行星带的外缘上方飞行。',
  'Every frame: the CPU looks at 1,024 cells, never at rocks.': '每一帧：CPU 只检查 1,024 个单元，从不逐颗检查小行星。',
  'A point is never smaller than a pixel. Where rocks are smaller than that, draw only some of them.':
    '点最小也有一个像素。小行星比像素还小时，就按比例只画一部分。',
  'OpenGL 3.3 has no base instance, so the pointer moves instead.':
    'OpenGL 3.3 不能指定起始实例，所以改为移动属性指针。',
  'Save this file and open it in a browser. It needs no server and no library.':
    '保存这个文件，用浏览器打开即可，不需要服务器，也不依赖任何库。',
  'DOMMatrix takes degrees': 'DOMMatrix 用的是角度',
  'column by column, as GLSL wants it': '按列存放，正是 GLSL 需要的顺序',
  position: '位置',
  normal: '法线',
  'The asteroid belt without instancing: 100,000 draw calls. Compare it with asteroids.html.':
    '不用实例化的小行星带：十万次 Draw Call。请与 asteroids.html 对比。',
  'The asteroid belt from a float texture, because WebGL2 has no texture buffers.':
    '用浮点纹理画小行星带。WebGL2 没有纹理缓冲，就用它来代替。',
  'A texel holds one column. A row holds 512 matrices, since only 2,048 texels per side are guaranteed. Samplers are lowp unless told otherwise.':
    '一个纹素存一列。纹理每边只保证 2,048 个纹素，所以一行放 512 个矩阵。采样器不加声明时默认是 lowp。',
  'Once. With any other filter a float texture reads as zeros.': '只做一次。换成其他过滤方式，浮点纹理读出来全是 0。',
  'WebGL links no program without a fragment shader, even one that never runs.':
    'WebGL 的程序必须带片段着色器才能链接，哪怕它从不运行。',
  'What never changes about a rock, as two vec4s.': '一颗小行星不随时间变化的数据，共两个 vec4。',
  'The draw fails if its output is also bound anywhere else.': '如果输出缓冲同时还绑定在别处，绘制会失败。',
  'WebGL2 has no base instance, so the pointer moves instead.': 'WebGL2 不能指定起始实例，所以改为移动属性指针。',
  'The asteroid belt in three.js. InstancedMesh makes the same calls as asteroids.html does by hand: a buffer of matrices, four attributes with divisor 1, and one instanced draw.':
    '用 three.js 画小行星带。InstancedMesh 替你发出的，正是 asteroids.html 里手写的那些调用：一个矩阵缓冲，四个 divisor 为 1 的属性，一次实例化绘制。',
  'Save this file and open it in a browser. It loads three.js from the address below.':
    '保存这个文件，用浏览器打开即可。它会从下面的地址加载 three.js。',
  'One geometry, one material, and a matrix for each rock.': '一份几何体，一种材质，每颗小行星一个矩阵。',
  'Set this again whenever you change a matrix, or the GPU keeps the old ones.':
    '每次改了矩阵都要再设一次，否则 GPU 上还是旧的数据。',
  'for the source shown beside the picture': '用来在画面旁显示源码',
  'per vertex': '逐顶点',
  'set before each draw': '每次绘制前设置',
  'per instance: 3, 4, 5 and 6': '逐实例：占用 3、4、5、6',
};
