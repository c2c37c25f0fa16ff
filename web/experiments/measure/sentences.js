// What a result may be said to show. internal/experiments/measure/timing chooses among
// these, and its claims_test.go holds each of them to the tables.

/** @type {import('../../ui/text.js').Entries} */
export default {
  'measure.fit.holds': {
    en: 'With {count} {copy|copies}, these methods reach 60 fps: {methods}.',
    zh: '画 {count} 个时，能保持 60 fps 的有：{methods}。',
  },
  'measure.fit.estimated': {
    en: 'For {methods}, that is an estimate from fewer copies.',
    zh: '其中{methods}是按更少的数量估算的。',
  },
  'measure.fit.untimed': { en: 'Not timed at this count: {methods}.', zh: '这个数量下没有测到：{methods}。' },
  'measure.fit.unknown': {
    en: 'This run cannot tell which methods reach 60 fps with {count} {copy|copies}.',
    zh: '这次测量看不出画 {count} 个时哪些画法能保持 60 fps。',
  },
  'measure.fit.none': {
    en: 'With {count} {copy|copies}, no method reaches 60 fps.',
    zh: '画 {count} 个时，没有哪种画法能保持 60 fps。',
  },
  'measure.fit.noneTimed': {
    en: 'With {count} {copy|copies}, no method that was timed reaches 60 fps.',
    zh: '画 {count} 个时，测到的画法都不能保持 60 fps。',
  },
  'measure.fit.best': {
    en: 'Of the methods timed, the best is {methods}, with about {most} {copy|copies}.',
    zh: '测到的画法里，{methods}画得最多，约 {most} 个。',
  },
  'measure.fit.level': {
    en: 'The best methods are close, and draw {least} to {most} {copy|copies}: {methods}.',
    zh: '最好的几种不相上下，能画 {least} 到 {most} 个：{methods}。',
  },
  'measure.fit.equal': {
    en: 'The best methods all draw about {most} {copy|copies}: {methods}.',
    zh: '最好的几种不相上下，都能画约 {most} 个：{methods}。',
  },
  'measure.advice.vertices': {
    en: 'Try fewer triangles: skip what is out of view, and draw distant copies as simpler meshes or flat pictures (impostors), as “Forest” does.',
    zh: '试着少画些三角形：像“森林”那样剔除视野外的，远处改用更粗的网格或替身。',
  },
  'measure.advice.fill': {
    en: 'Try fewer pixels: a smaller picture, a cheaper fragment shader, or drawing near copies first.',
    zh: '试着少画些像素：缩小画面、简化片段着色器，或者先画近处的。',
  },
  'measure.advice.submission': {
    en: 'Try fewer draws: join the model’s materials into one texture, so that it is one sub-mesh.',
    zh: '试着少发些 Draw Call：把模型的材质合成一张纹理，让它只有一个子网格。',
  },
  'measure.advice.copies': {
    en: 'Try drawing fewer copies in each frame: skip what is out of view, as “Forest” does.',
    zh: '试着每帧少画几份：像“森林”那样剔除视野外的。',
  },

  'measure.noFindings': {
    en: 'Too few copies or samples of this mesh were timed to tell what limits instanced drawing.',
    zh: '这个网格测到的份数或样本太少，看不出实例化绘制的瓶颈在哪里。',
  },
  'measure.noFindings.longer': { en: 'A longer run may show it.', zh: '可以加长测量时间再试。' },
  'measure.noFindings.lighter': { en: 'A model with fewer triangles may help.', zh: '换个三角形更少的模型也许有用。' },
  'measure.bottleneck.vertices': {
    en: 'For a mesh of {triangles} {triangle|triangles}, instanced drawing is limited by vertices: with {count} {copy|copies}, a much smaller picture saves only {percent}% of the frame time.',
    zh: '网格为 {triangles} 个三角形时，实例化绘制的瓶颈在顶点：画 {count} 份，画面大幅缩小也省不了多少时间（{percent}%）。',
  },
  'measure.bottleneck.mixed': {
    en: 'For a mesh of {triangles} {triangle|triangles}, instanced drawing is limited by vertices and partly by filling pixels: with {count} {copy|copies}, a much smaller picture saves {percent}% of the frame time.',
    zh: '网格为 {triangles} 个三角形时，实例化绘制的瓶颈在顶点，也有一部分在像素填充：画 {count} 份，画面大幅缩小能省下 {percent}% 的时间。',
  },
  'measure.bottleneck.fill': {
    en: 'For a mesh of {triangles} {triangle|triangles}, instanced drawing is limited by filling pixels: with {count} {copy|copies}, a much smaller picture saves {percent}% of the frame time.',
    zh: '网格为 {triangles} 个三角形时，实例化绘制的瓶颈在像素填充：画 {count} 份，画面大幅缩小能省下 {percent}% 的时间。',
  },
  'measure.bottleneck.submission': {
    en: 'For a mesh of {triangles} {triangle|triangles}, even instanced drawing is limited by submitting calls: with {count} {copy|copies}, the CPU’s calls take most of the frame time.',
    zh: '网格为 {triangles} 个三角形时，连实例化绘制的瓶颈也在提交：画 {count} 份，大半时间花在 CPU 发调用上。',
  },
  'measure.loop.submission': {
    en: 'The loop in Go is limited by submitting calls.',
    zh: '逐个绘制（Go）的瓶颈在提交。',
  },
  'measure.loop.same': { en: 'The loop in Go has the same limit.', zh: '逐个绘制（Go）的瓶颈也在这里。' },
  'measure.gain.faster': {
    en: 'At 60 fps, instancing with attributes draws {ratio} times as many copies as a JavaScript loop: {more} against {fewer}.',
    zh: '在 60 fps 下，用实例属性做实例化，能画的份数是 JavaScript 循环的 {ratio} 倍：{more} 比 {fewer}。',
  },
  'measure.gain.level': {
    en: 'Instancing with attributes and a JavaScript loop are about equally fast here: at 60 fps they draw {instanced} and {looped} {copy|copies}.',
    zh: '实例属性和 JavaScript 循环在这里不相上下：60 fps 下分别能画 {instanced} 份和 {looped} 份。',
  },
  'measure.gain.slower': {
    en: 'Instancing with attributes does not help here. At 60 fps, a JavaScript loop draws {ratio} times as many copies: {more} against {fewer}.',
    zh: '实例属性在这里帮不上忙。在 60 fps 下，JavaScript 循环能画的份数反而是它的 {ratio} 倍：{more} 比 {fewer}。',
  },
  'measure.negligible': {
    en: 'With up to {count} {copy|copies}, instancing hardly helps: it saves less than 1 ms per frame.',
    zh: '不超过 {count} 份时实例化几乎没用，每帧省不到 1 ms。',
  },
  'measure.mergedWins': {
    en: 'Merged geometry draws {ratio} times as many copies as instancing with attributes: {more} against {fewer}.',
    zh: '合并网格能画的份数是实例属性的 {ratio} 倍：{more} 比 {fewer}。',
  },
  'measure.mergedCapped': {
    en: 'With {count} {copy|copies}, merged geometry takes {ms} ms per frame, and instancing with attributes takes {instancedMs} ms. But memory limits merging to {most} {copy|copies}.',
    zh: '画 {count} 份时，合并网格每帧 {ms} ms，实例属性要 {instancedMs} ms；但受显存限制，合并网格最多只能画 {most} 份。',
  },
  'measure.bridge': {
    en: 'With {count} {copy|copies} of {triangles} {triangle|triangles}, each copy costs the CPU {go} µs in the Go loop and {javascript} µs in the JavaScript loop. So {percent}% of the loop’s CPU time in this Lab is spent calling JavaScript from Go, not in WebGL.',
    zh: '把 {triangles} 个三角形的网格画 {count} 份时，每画一份，Go 的循环要花 CPU {go} µs，JavaScript 的只要 {javascript} µs。也就是说，本实验室里逐个绘制的 CPU 时间有 {percent}% 花在从 Go 跨到 JavaScript 上，与 WebGL 无关。',
  },
  'measure.bridge.level': {
    en: 'With {count} {copy|copies} of {triangles} {triangle|triangles}, each copy costs the CPU {go} µs in the Go loop and {javascript} µs in the JavaScript loop. So calling JavaScript from Go makes no clear difference here.',
    zh: '把 {triangles} 个三角形的网格画 {count} 份时，每画一份，Go 的循环要花 CPU {go} µs，JavaScript 的是 {javascript} µs：从 Go 跨到 JavaScript 的开销在这里不明显。',
  },
  'measure.bridge.unknown': {
    en: 'This run has too few CPU times for the two loops to show what it costs to call JavaScript from Go.',
    zh: '这次测到的两个循环的 CPU 耗时太少，看不出从 Go 跨到 JavaScript 的开销。',
  },
};
