/** @type {import('../../ui/types.js').Comments} */
export default {
  'batches are ranges of a buffer: the meshes of each species, and then the impostors.':
    'batches 是缓冲里的几段：先是各树种的网格，然后是替身。',
  'A multi-draw has a set of three attributes for each species.': '多重绘制时，每个树种各有一组三个顶点属性。',
  'With divisor 1, these three attributes advance once per tree.': 'divisor 为 1 时，这三个顶点属性每棵树前进一次。',
  "WebGL2 has no base instance, so the pointers move to a batch's first tree.":
    'WebGL2 不能指定起始实例，所以把属性指针移到这一批的第一棵树。',
  'The species share one vertex buffer and one texture array, so one call can draw them all.':
    '各树种共用一个顶点缓冲和一个纹理数组，所以一次调用就能画完。',
  'An instanced draw has one mesh, so each species needs its own draw.':
    '一次实例化绘制只有一个网格，所以每个树种画一次。',
  'setEdges turns on, or off again, what smooths the edges of leaves.': 'setEdges 打开或关闭让树叶边缘平滑的功能。',
  "Instances are drawn in the buffer's order, and nothing sorts the leaves within one.":
    '实例按缓冲里的顺序绘制，一棵树内部的树叶更没有排序。',
  'The buffer has room to spare, and only the count of the draw changes with it. Planting adds a tree at the end. Removing one moves the last tree into the gap.':
    '缓冲留有余量，绘制时只需改实例数。种树是在末尾添一棵，砍树是把最后一棵挪进空位。',
  'Each cell in view is a range of the lists. The GPU copies those ranges together, so that culling takes no upload and no more draws.':
    '视野内的每个分块都是列表里的一段。GPU 把这些段拷贝到一起，所以剔除既不用上传，也不增加 Draw Call。',
  'Every distant tree, of any species, is an instance of one square.': '远处的树不论树种，都是同一个方片的实例。',
  'A tree of a few pixels is a single vertex: no instancing needed.': '只有几个像素的树就是一个顶点，用不着实例化。',
  'One tree, from its 20 bytes. Meshes and impostors share all of this.':
    '从 20 字节还原出一棵树，网格和替身共用这些代码。',
  'Per instance, each with divisor 1.': '逐实例的数据，divisor 都是 1。',
  'turn, size, slenderness, layer': '朝向、大小、细长程度、纹理层',
  'and daylight': '以及受到的日照',
  'gl_InstanceID starts at 0 in each draw of a multi-draw, and there is no base instance. So each species has attributes of its own, and gl_DrawID chooses.':
    '多重绘制的每次绘制里 gl_InstanceID 都从 0 开始，又不能指定起始实例，所以每个树种各有一组顶点属性，由 gl_DrawID 来选。',
  '1 or 0, for colours and for layers': '颜色和纹理层的开关，取 1 或 0',
  'its strength, and the time': '风力和时间',
  'The fragment shader reads texture(leaves, vec3(uv, treeLayer)).':
    '片段着色器用 texture(leaves, vec3(uv, treeLayer)) 采样。',
  'The model matrix is turn * scale, where turn is the rotation. A normal needs its inverse transpose, which is turn / scale, so there is no need to call inverse().':
    '模型矩阵是 turn * scale。法线要用它的逆转置，也就是 turn / scale，不必调用 inverse()。',
  'The wind is a function of time and position, so nothing is uploaded.':
    '风是时间和位置的函数，所以不用上传任何数据。',
  "The last steps of a tree's pixel, whether of a mesh or an impostor.": '树的像素的最后几步，网格和替身都一样。',
  'A blended quad writes depth where it is transparent too, and hides whatever is drawn later.':
    '混合的面片在透明处也会写入深度，挡住之后画的东西。',
  'With SAMPLE_ALPHA_TO_COVERAGE, an edge one pixel wide is smoothed in any order.':
    '配合 SAMPLE_ALPHA_TO_COVERAGE，一个像素宽的边缘不论顺序都能平滑。',
  "A cut-out's pixel is either opaque or discarded, so the order does not matter.":
    '镂空的像素要么有、要么没有，所以顺序无关紧要。',
  'the viewport': '视口',
  'how far each species reaches to the right, in each view around it': '每个树种在环绕它的各个视角下向右伸出多远',
  'Transparent pixels cost as much as leaves, so the quad is only as wide as the tree looks.':
    '透明的像素和树叶一样费时，所以面片只取从这里看到的树的宽度。',
  'a mat2': '一个 mat2',
  'on the screen, and in the atlas': '屏幕上的和图集里的',
  "a cosine, a sine, and the scale of a normal's height": '余弦、正弦，以及法线高度的缩放',
  'An impostor is a quad with a picture of the tree, rendered from the closest direction.':
    '替身是一张面片，贴的是烘焙方向最接近视线的那张图。',
  'How far a small offset from a position moves on the screen. This is accurate only if the offset is small compared with the depth. Next to the camera it has no limit.':
    '从某处迈出一步，在屏幕上移动多远。只有这一步远小于该处的深度时才成立：在眼睛的侧面，它会无限变大。',
  'How far a position in clip space is beyond each of the four sides of the view.':
    '裁剪空间中的一点超出视野四个侧面各多远。',
  'The quad is clipped before any division by its depth, as its triangles would be.':
    '和三角形一样，面片先裁剪，再除以深度。',
  'The quad is flat and faces the camera, so one mipmap suits all of it.':
    '面片是平的，又正对着眼睛，所以整张用同一级 mipmap。',
  'Firefox drops a point whose centre is off the screen, so that moves to the edge.':
    'Firefox 会丢掉中心在屏幕外的点，所以把中心移到边上。',
};
