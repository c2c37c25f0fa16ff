/** @type {import('../../ui/types.js').Comments} */
export default {
  'Package millions is the belt tuned for ten million rocks.': 'millions 包是为一千万颗小行星优化过的小行星带。',
  'Experiment draws the belt of asteroids with less vertex work, which instancing alone does not save. Package field decides what is drawn and as what.':
    'Experiment 用更少的顶点运算画小行星带，这是单靠实例化省不下来的。画什么、画成什么样，由 field 包决定。',
  'tunedBelt is the built experiment.': 'tunedBelt 是构建好的实验。',
  'The CPU looks at 1,024 cells, never at rocks. Each cell in view becomes a range of the buffer, at a level that suits its distance.':
    'CPU 只检查 1,024 个分块，从不逐颗检查小行星。视野内的每个分块对应缓冲里的一段，并按距离选用合适的层级。',
  'WebGL2 has no base instance, so the pointers move instead.': 'WebGL2 不能指定起始实例，所以改为移动属性指针。',
  "the mean area of the mesh's outline": '网格轮廓的平均面积',
  "1 / the belt's count, or 0 with thinning off": '小行星总数的倒数；关闭抽稀时为 0',
  'Keep the first rocks of the belt, fading the last of them out. Each covers for those that were dropped.':
    '只保留排在前面的小行星，最后几颗逐渐淡出。留下的每一颗都要替被丢掉的那些补上亮度。',
  'A rock that stands for many takes their mean size, which is less grainy.':
    '代表许多颗的小行星取它们的平均大小，这样颗粒感更弱。',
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
  'unpacked from 16 bytes': '从 16 字节解包而来',
  'Slide toward the coarser mesh, and be it before the draw changes.':
    '逐渐向更粗的网格变形，在切换绘制之前就已经变得一模一样。',
  'Sink behind the impostor, rim first, without moving on the screen.': '从边缘开始沉到替身后面，在屏幕上的位置不变。',
  'weighed is the plan of a frame that the guard is considering.': 'weighed 是过载保护正在评估的那一帧的绘制计划。',
  'work plans the frame, since culling and thinning make its cost anything but a multiple of its count.':
    'work 要先排出这一帧的计划：有了剔除和抽稀，开销就不再与数量成正比。',
};
