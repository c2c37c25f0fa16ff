/** @type {import('../../ui/types.js').Comments} */
export default {
  'Package millions is the belt tuned for ten million rocks.': 'millions 包是为一千万颗小行星优化过的小行星带。',
  'Experiment draws the belt of asteroids with less vertex work, which instancing alone does not save. Package cells decides what is drawn and as what.':
    'Experiment 用更少的顶点运算画小行星带，这是单靠实例化省不下来的。画什么、画成什么样，由 cells 包决定。',
  'tunedBelt is the built experiment.': 'tunedBelt 是构建好的实验。',
  'The CPU tests 1,024 regions of the belt (cells), and never single rocks. Each visible cell is a range of the buffer, and its distance decides its level of detail.':
    'CPU 只检测小行星带的 1,024 个区域（分块），从不逐颗检测。每个可见的分块对应缓冲里的一段，它的距离决定细节级别。',
  "A WebGL2 draw always starts at instance 0, so point the attributes at the batch's first rock.":
    'WebGL2 的绘制总是从实例 0 开始，所以让顶点属性指向这一批的第一颗小行星。',
  "the mean area of the mesh's outline": '网格轮廓的平均面积',
  "1 / the belt's count, or 0 with thinning off": '小行星总数的倒数；关闭抽稀时为 0',
  'Thinning: draw only the first rocks of the belt, and fade out the last of those. Each rock gets more weight, to replace the rocks that are left out.':
    '抽稀：只画排在前面的小行星，其中最后一部分逐渐淡出。每颗的权重相应增大，以代替被省略的小行星。',
  'A rock that stands for many takes their mean size, which is less grainy.':
    '代表许多颗的小行星取它们的平均大小，这样颗粒感更弱。',
  'Behind the eye it would be negative, and its root a size that each GPU takes in its own way.':
    '在眼睛后方它会是负数，开方得到的大小在每种 GPU 上都不一样。',
  "turns a ball's sunlight into the mesh's": '把球体受到的光照换算成网格的',
  'A whole number of pixels wide, a point covers the same area on every GPU.':
    '点的宽度取整数个像素，在任何 GPU 上覆盖的面积才都一样。',
  'The mean light on the visible half of a ball, by the angle of sun to eye.':
    '球体可见半面的平均亮度，取决于阳光与视线的夹角。',
  "A direction that is any other's equal, and always the same for a rock.":
    '一个均匀分布的随机方向，对同一颗小行星始终不变。',
  'A pixel of the real belt shows one spot of one rock, lit or dark. So does faint dust, which would blend to grey.':
    '真实的小行星带里，一个像素只是某颗小行星上的一点，或亮或暗。淡的尘埃也这样处理，否则会混成一片灰色。',
  'The distance at which a rock of scale 1 gives way to the next mesh, inverted.':
    '缩放为 1 的小行星换用下一级网格的距离，取其倒数。',
  "built from the rock's 16 bytes": '由这颗小行星的 16 字节构造',
  "Move each vertex gradually to the simpler mesh's shape. The shapes then match when the CPU changes to that mesh.":
    '把每个顶点逐渐移到较简单网格的形状上。这样，CPU 换用那个网格时，两者的形状已经相同。',
  'Hide the mesh gradually behind its impostor (a flat picture), edge first. It moves along the line of sight, so it stays at the same place on screen.':
    '让网格从边缘开始，逐渐藏到替身（一张平面图片）后面。网格沿视线移动，所以在屏幕上的位置不变。',
  'weighed is the plan of a frame that the guard is considering.': 'weighed 是过载保护正在评估的那一帧的绘制计划。',
  'work plans the frame, since culling and thinning make its cost anything but a multiple of its count.':
    'work 要先排出这一帧的计划：有了剔除和抽稀，开销就不再与数量成正比。',
};
