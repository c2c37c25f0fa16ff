/** @type {import('../../ui/text.js').Entries} */
export default {
  'mistakes.try': {
    en: 'Choose a symptom, and guess its cause. Look for clues under “Code” and “Vertex array”.',
    zh: '选一种现象，猜猜原因。线索就在“代码”和“顶点数组”里。',
  },
  'mistakes.notice': {
    en: 'Most of these mistakes cause no GL error. Only the picture shows that something is wrong.',
    zh: '大多数错误不会触发任何 GL 报错，只能从画面上看出不对。',
  },
  'mistakes.hint': { en: 'Compare the halves: the right one is wrong.', zh: '对比左右两边：右边写错了。' },
  'mistakes.picture': {
    en: 'A ring of cubes over a floor, twice: correct on the left, with the chosen mistake on the right.',
    zh: '地板上方的一圈立方体，画了两遍：左边是正确的，右边带着所选的错误。',
  },
  'setting.mistake': { en: 'Mistake', zh: '错误' },

  'mistake.correct': { en: '✓ Correct', zh: '✓ 正确' },
  'mistake.bothHalves': { en: 'both halves', zh: '左右合计' },
  'mistake.rightHalf': { en: 'right half', zh: '右半边' },
  'mistake.notYet': { en: 'No mistake yet', zh: '还没出错' },
  'mistake.invitation': { en: 'What do you see in your own program?', zh: '你的程序出了什么现象？' },
  'mistake.first': { en: 'Quiz me', zh: '考考我' },
  'mistake.repair': { en: 'Fix it yourself →', zh: '自己动手修好它 →' },
  'mistake.bySymptom': { en: 'All symptoms', zh: '全部现象' },
  'mistake.lookAlikes': { en: 'These can look alike:', zh: '现象相近的还有：' },
  'mistake.hidden': { en: 'Something is wrong', zh: '有地方写错了' },
  'mistake.question': { en: 'What went wrong?', zh: '猜猜错在哪里？' },
  'mistake.clue': { en: 'Not sure? Read the calls under Code first.', zh: '拿不准？先到“代码”里读一读这些调用。' },
  'mistake.notThat': { en: 'No. That one looks different: {symptom}', zh: '不对。那个错误的现象是：{symptom}' },
  'mistake.reveal': { en: 'Just tell me', zh: '直接看答案' },
  'mistake.guessed': { en: 'Right: {name}', zh: '猜对了：{name}' },
  'mistake.copies': { en: 'Copies the corrected lines', zh: '复制正确的写法' },
  'mistake.setUpCalls': { en: 'The right half, at set-up', zh: '右半边：初始化' },
  'mistake.frameCalls': { en: 'The right half, every frame', zh: '右半边：每一帧' },
  'mistake.wholeProgram': { en: 'a complete, correct program', zh: '正确写法的完整程序' },

  'symptom.blank': { en: 'Nothing is drawn', zh: '什么都没画出来' },
  'symptom.heaped': { en: 'All in one place', zh: '全挤在一个地方' },
  'symptom.shattered': { en: 'Thin pieces, spikes or huge faces', zh: '碎片、尖刺或巨大的面片' },
  'symptom.missing': { en: 'Some are missing', zh: '少了一部分' },
  'symptom.missing.told': { en: 'Some of the cubes, or all, are missing.', zh: '立方体少了一部分，或者全都没有。' },
  'symptom.still': { en: 'They do not move', zh: '改了位置却不动' },
  'symptom.stretched': { en: 'They are stretched', zh: '被拉长了' },
  'symptom.next': { en: 'The next object is wrong', zh: '后画的物体不对' },

  'mistake.next': { en: 'Next', zh: '下一个' },
  'mistake.symptom': { en: 'Symptom', zh: '现象' },
  'mistake.error': { en: 'GL error', zh: 'GL 报错' },
  'mistake.why': { en: 'Why', zh: '原因' },
  'mistake.offending': { en: '✗ Wrong', zh: '✗ 错误' },
  'mistake.mended': { en: '✓ Fixed', zh: '✓ 正确' },
  'mistake.noError': {
    en: 'None. `getError()` gave `NO_ERROR` after both the set-up and the draw.',
    zh: '没有。初始化和绘制之后，`getError()` 返回的都是 `NO_ERROR`。',
  },
  'mistake.setUpError': { en: '`{error}` after the set-up.', zh: '初始化后得到 `{error}`。' },
  'mistake.drawError': { en: '`{error}` after the draw.', zh: '绘制后得到 `{error}`。' },

  'choice.mistake.none': { en: 'None', zh: '不出错' },

  'choice.mistake.no-divisor': { en: 'Divisor forgotten', zh: '忘了设 divisor' },
  'mistake.no-divisor.symptom': {
    en: 'There are no cubes, only thin pieces of one colour along the ring.',
    zh: '立方体没了，只剩沿着圆环的一些同色碎片。',
  },
  'mistake.no-divisor.why': {
    en: 'The divisor is 0 by default, so the matrix advances with each vertex. Every vertex lands where a different cube should be. All 24 instances draw that same broken shape on top of one another.',
    zh: 'divisor 默认是 0，矩阵会跟着顶点前进。每个顶点都跑到了另一个立方体的位置上，24 个实例又把同一堆碎片重叠着画了 24 遍。',
  },

  'choice.mistake.first-column': { en: 'Divisor on one column only', zh: '只给第一列设了 divisor' },
  'mistake.first-column.symptom': {
    en: 'There are thin pieces along the ring, in many colours, each shifted a little from the next.',
    zh: '沿着圆环的一些碎片，颜色各异，彼此稍有错位。',
  },
  'mistake.first-column.why': {
    en: 'A divisor belongs to one location, and a `mat4` has four. Locations 4 to 6 still advance with each vertex, and location 6 holds the translation.',
    zh: 'divisor 只对一个 location 生效，而 `mat4` 占四个。4 到 6 仍然跟着顶点前进，平移量恰好就在 6 里。',
  },

  'choice.mistake.one-attribute': { en: 'mat4 as one attribute', zh: '把 mat4 当成一个属性' },
  'mistake.one-attribute.symptom': {
    en: 'Nothing is drawn, not even the floor.',
    zh: '一片空白，连地板都没有。',
  },
  'mistake.one-attribute.why': {
    en: 'A location holds four components at most, so GL rejects a size of 16. Location 3 is left enabled with no buffer, and WebGL then refuses every draw from this vertex array.',
    zh: '一个 location 最多容纳四个分量，size 写 16 会被 GL 拒绝。于是 location 3 虽已启用却没有缓冲，WebGL 会拒绝这个顶点数组上的所有绘制。',
  },

  'choice.mistake.mesh-bound': { en: 'Mesh buffer still bound', zh: '绑着的还是网格缓冲' },
  'mistake.mesh-bound.symptom': {
    en: 'The ring is gone. There are distorted shapes and spikes around the centre.',
    zh: '圆环不见了，中心附近是一堆扭曲的块和尖刺。',
  },
  'mistake.mesh-bound.why': {
    en: '`vertexAttribPointer` has no buffer argument. It remembers the buffer that is bound to `ARRAY_BUFFER` at that moment. Here the mesh’s positions, normals and UVs are read as matrices.',
    zh: '`vertexAttribPointer` 没有缓冲参数，它记住的是此刻绑定在 `ARRAY_BUFFER` 上的那个。于是位置、法线和 UV 被当成矩阵读了进去。',
  },

  'choice.mistake.stride-16': { en: 'Stride 16, not 64', zh: '步长写成了 16' },
  'mistake.stride-16.symptom': {
    en: 'Enormous faces fill the picture and hide the rest.',
    zh: '巨大的面片铺满画面，挡住了其他东西。',
  },
  'mistake.stride-16.why': {
    en: 'A `mat4` is 16 floats, which is 64 bytes, and a stride is in bytes. Each instance starts only one column after the one before, so only every fourth instance reads a correct matrix. The others get a `w` near 0, which makes them huge.',
    zh: '`mat4` 是 16 个 float，也就是 64 字节，而步长按字节计。每个实例只比上一个后移一列，每四个实例里才有一个读到完整的矩阵；其余的 `w` 接近 0，被放得极大。',
  },

  'choice.mistake.transposed': { en: 'Matrix transposed', zh: '矩阵被转置了' },
  'mistake.transposed.symptom': {
    en: 'All the cubes are piled up at the centre, and distorted.',
    zh: '所有立方体都堆在中心，而且变了形。',
  },
  'mistake.transposed.why': {
    en: 'GLSL fills a `mat4` column by column. If you store it row by row, the translation ends up in the bottom row. There it changes `w`, and does not move the cube.',
    zh: 'GLSL 按列填充 `mat4`。如果按行存放，平移量会落到最后一行，只改变 `w`，起不到移动的作用。',
  },

  'choice.mistake.no-instance-data': { en: 'No per-instance data', zh: '没有逐实例数据' },
  'mistake.no-instance-data.symptom': {
    en: 'You see one cube, although all 24 are drawn.',
    zh: '明明画了 24 个，却只看到一个立方体。',
  },
  'mistake.no-instance-data.why': {
    en: 'An instanced draw only repeats the mesh. A uniform is the same for every copy, so they all land in one place. Something has to differ: an attribute with a divisor, or `gl_InstanceID`.',
    zh: '实例化绘制只负责重复网格。uniform 对每一份都相同，它们自然全叠在一处。总得有东西因实例而异：带 divisor 的属性，或者 `gl_InstanceID`。',
  },

  'choice.mistake.divisor-leak': { en: 'Divisor affects the next draw', zh: 'divisor 影响了下一次绘制' },
  'mistake.divisor-leak.symptom': {
    en: "The cubes are right, but the whole floor has the first cube's colour.",
    zh: '立方体没问题，整块地板却变成了第一个立方体的颜色。',
  },
  'mistake.divisor-leak.why': {
    en: 'The divisor stays in the vertex array, and applies to non-instanced draws too. They count as instance 0, so every vertex of the floor reads colour 0. Set the divisor back to 0, or give each mesh its own vertex array.',
    zh: 'divisor 保存在顶点数组对象里，对普通绘制同样生效。普通绘制相当于第 0 个实例，所以地板的每个顶点都读到第 0 个颜色。用完要复位，或者给每个网格单独建一个顶点数组。',
  },

  'choice.mistake.short-buffer': { en: 'More instances than data', zh: '实例数超出了缓冲' },
  'mistake.short-buffer.drawn': {
    en: 'This browser allowed the draw. Half of the ring is right. The other cubes have no matrix of their own, and usually disappear.',
    zh: '这个浏览器照常执行了绘制。半个圆环是对的；其余立方体没有自己的矩阵，通常会消失。',
  },
  'mistake.short-buffer.refused': {
    en: 'This browser refused the whole draw. Only the floor is left.',
    zh: '这个浏览器拒绝了整次绘制，只剩地板。',
  },
  'mistake.short-buffer.why': {
    en: 'The buffer holds 12 matrices and the draw asks for 24. WebGL lets a browser refuse the draw, or supply zeros or other values from the buffer. So it can look nearly right for you and be blank for someone else.',
    zh: '缓冲里只有 12 个矩阵，绘制却要 24 个。WebGL 允许浏览器拒绝绘制，也允许用 0 或缓冲里的其他值顶替。所以在你这里看着差不多，到别人那里可能一片空白。',
  },

  'choice.mistake.stale-buffer': { en: 'Changed but not uploaded', zh: '改了数据却没上传' },
  'mistake.stale-buffer.symptom': {
    en: 'The cubes are still in the rows where they started, not on the ring.',
    zh: '立方体还停在最初的队列里，没有移到圆环上。',
  },
  'mistake.stale-buffer.why': {
    en: "`bufferData` copies your array. If you change the array afterwards, the GPU's copy stays the same until you upload it again.",
    zh: '`bufferData` 上传的是一份拷贝。之后再改自己的数组，GPU 那份不会跟着变，必须重新上传。',
  },

  'choice.mistake.long-axis': { en: 'Axis not normalised', zh: '旋转轴没有归一化' },
  'mistake.long-axis.symptom': {
    en: 'The cubes are in the right places, but stretched. The more a cube is rotated, the worse it is.',
    zh: '位置没错，但立方体被拉长了，转得越多越严重。',
  },
  'mistake.long-axis.why': {
    en: "The rotation formula assumes an axis of length 1. A longer axis also scales the cube. GLM normalises the axis for you, but Go's mgl32 does not, so the tutorial's axis (0.4, 0.6, 0.8) goes wrong if you copy it to Go.",
    zh: '旋转公式假定轴的长度为 1，轴更长就会附带缩放。GLM 会替你归一化，mgl32 不会，所以教程里的 (0.4, 0.6, 0.8) 照搬过来就会出问题。',
  },

  'mistake.sameCalls': {
    en: 'The GL calls are right. The mistake is in the code that computes the matrices.',
    zh: 'GL 调用都是对的。错误出在计算矩阵的代码里。',
  },
  'mistake.finish': { en: 'Finish', zh: '完成' },
  'mistake.again': { en: 'Start again', zh: '再来一遍' },
  'mistake.ended': { en: 'That was the last mistake.', zh: '这是最后一种错误。' },
  'mistake.ended.more': { en: 'Or look up a symptom:', zh: '也可以按现象查找：' },
};
