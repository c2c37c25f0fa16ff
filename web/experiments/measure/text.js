import paths from '../paths/text.js';

const sameAsPaths = ['attributes', 'merged', 'uniforms', 'ubo', 'texture', 'feedback'].map((method) => [
  `measure.method.${method}`,
  paths[`choice.method.${method}`],
]);

/** @type {import('../../ui/text.js').Entries} */
export default {
  'measure.name': { en: 'Measure', zh: '实测' },
  'measure.title': { en: 'Which wins on this device?', zh: '在你的设备上，谁更快？' },
  'measure.lead': {
    en: 'Every data path draws this belt off screen, with more and more rocks and three sizes of mesh. The same loop in plain JavaScript is the control.',
    zh: '七种画法在屏幕外轮流绘制这条小行星带，小行星越加越多，网格换三种大小；另用纯 JavaScript 写的同一个循环作对照。',
  },
  'measure.try': {
    en: 'Measure once. Then choose the Inside view and the largest rocks, and measure again.',
    zh: '先测一次；再换成“带内”视角、把小行星调到最大，重新测一次。',
  },
  'measure.notice': {
    en: 'Instancing removes the cost of submitting draws, and no other. Once vertices or pixels are the limit, the lines run together.',
    zh: '实例化省掉的只是提交命令的开销。一旦瓶颈在顶点或像素，几条线就挤到一起了。',
  },
  'measure.hint': { en: 'Find what limits this device.', zh: '测测这台设备的瓶颈在哪。' },
  'measure.picture': { en: 'The belt of rocks that is measured.', zh: '用来测量的小行星带。' },
  'measure.setting.count': { en: 'Copies you need', zh: '你要画多少个' },
  'setting.seconds': { en: 'Seconds', zh: '时长（秒）' },

  'measure.start': { en: 'Start measuring', zh: '开始测量' },
  'measure.again': { en: 'Measure again', zh: '再测一次' },
  'measure.cancel': { en: 'Cancel', zh: '取消' },
  'measure.takes': {
    en: 'About {seconds} seconds. Keep this tab in view.',
    zh: '大约 {seconds} 秒，请让本页保持在前台。',
  },
  'measure.progress': { en: 'Measuring…', zh: '正在测量…' },
  'measure.ramping': { en: '{triangles} triangles: raising the count…', zh: '{triangles} 个三角形：正在逐步加量…' },
  'measure.timing': { en: '{triangles} triangles: timing each method…', zh: '{triangles} 个三角形：正在轮流计时…' },
  'measure.done': { en: 'The results are below.', zh: '测量结果见下方。' },
  'measure.earlier.changed': {
    en: 'The model or the settings have changed since these results. Measure again for the present ones.',
    zh: '下面的结果测完之后，模型或设置变过。要看现在的结果，请再测一次。',
  },
  'measure.earlier.cancelled': {
    en: 'The last run was not finished. These results are from the one before.',
    zh: '最近一次测量没有完成，下面是再早一次的结果。',
  },

  'measure.fit.holds': {
    en: 'At {count} copies these hold 60 fps: {methods}.',
    zh: '画 {count} 个时，能保持 60 fps 的有：{methods}。',
  },
  'measure.fit.estimated': { en: 'That is an estimate, from fewer copies.', zh: '这是按更少的数量估算出来的。' },
  'measure.fit.untimed': { en: 'Not timed in this run: {methods}.', zh: '这次没有测到：{methods}。' },
  'measure.fit.none': {
    en: 'At {count} copies no method holds 60 fps.',
    zh: '画 {count} 个时，没有哪种画法能保持 60 fps。',
  },
  'measure.fit.best': { en: '{method} goes furthest, to about {count}.', zh: '“{method}”画得最多，约 {count} 个。' },
  'measure.advice.vertices': {
    en: 'Try fewer triangles: skip what is out of view, and use coarser meshes or impostors far off, as Forest does.',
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
  'measure.advice.unknown': {
    en: 'Try a lighter model, and culling and impostors as in Forest.',
    zh: '试试更轻的模型，再像“森林”那样加上剔除和替身。',
  },

  ...Object.fromEntries(sameAsPaths),
  'measure.method.loop': { en: 'Loop in Go', zh: '逐个绘制（Go）' },
  'measure.method.javascript': { en: 'Loop in JavaScript', zh: '逐个绘制（JS）' },
  'measure.shape.rock': { en: '{triangles}', zh: '{triangles}' },
  'measure.shape.tree': { en: '{triangles} (tree)', zh: '{triangles}（树）' },
  'measure.shape.model': { en: '{triangles} (yours)', zh: '{triangles}（你的模型）' },
  'measure.model': { en: 'Model: {model}', zh: '模型：{model}' },
  'measure.metric': { en: 'Time', zh: '耗时' },
  'measure.metric.frameMs': { en: 'Frame', zh: '整帧' },
  'measure.metric.submitMs': { en: 'CPU submit', zh: 'CPU 提交' },
  'measure.metric.gpuMs': { en: 'GPU', zh: 'GPU' },
  'measure.axis': { en: 'Copies', zh: '份数' },
  'measure.chart': {
    en: '{metric} time against the number of copies, on logarithmic axes. The table below has the same figures.',
    zh: '{metric}耗时随份数的变化，双对数坐标。下方表格里有同样的数据。',
  },
  'measure.empty.frameMs': { en: 'No sample of this mesh was finished.', zh: '这个网格没有测到完整的样本。' },
  'measure.empty.submitMs': {
    en: 'Submitting took less than this browser’s clock can tell.',
    zh: '提交耗时太短，这个浏览器的时钟分辨不出。',
  },
  'measure.empty.gpuMs': { en: 'The browser gave no GPU times.', zh: '浏览器没有给出 GPU 计时。' },

  'measure.holds': { en: 'Most copies at 60 fps', zh: '60 fps 下最多能画' },
  'measure.holds.extrapolated': { en: 'extrapolated', zh: '外推' },
  'measure.holds.capped': { en: 'memory cap', zh: '显存上限' },
  'measure.holds.none': { en: 'under {count}', zh: '不足 {count}' },
  'measure.holds.unavailable': { en: 'not measured', zh: '未测到' },
  'measure.table': { en: 'Every figure, as a table', zh: '全部数据（表格）' },
  'measure.table.caption': {
    en: 'Times are for one frame: the median, then the middle half of the samples.',
    zh: '均为单帧耗时：先是中位数，后面是中间一半样本的范围。',
  },
  'measure.samples': { en: 'Samples × frames', zh: '样本 × 帧数' },
  'measure.json': { en: 'Download JSON', zh: '下载 JSON' },
  'measure.csv': { en: 'Download CSV', zh: '下载 CSV' },
  'measure.copy.json': { en: 'Copy JSON', zh: '复制 JSON' },
  'measure.copy.csv': { en: 'Copy CSV', zh: '复制 CSV' },

  'measure.noFindings': {
    en: 'Too few copies or samples of this mesh were timed to tell what limits the methods. A longer run or a lighter model may do.',
    zh: '这个网格测到的份数或样本太少，看不出瓶颈在哪里。可以加长测量时间，或换个轻一点的模型。',
  },
  'measure.bottleneck.vertices': {
    en: 'At {triangles} triangles a mesh, instanced drawing is limited by vertices: a far smaller picture saves little of the frame ({percent}%).',
    zh: '网格为 {triangles} 个三角形时，实例化绘制的瓶颈在顶点：画面大幅缩小也省不了多少时间（{percent}%）。',
  },
  'measure.bottleneck.fill': {
    en: 'At {triangles} triangles a mesh, instanced drawing is limited by fill: a far smaller picture saves {percent}% of the frame.',
    zh: '网格为 {triangles} 个三角形时，实例化绘制的瓶颈在像素填充：画面大幅缩小，能省下 {percent}% 的时间。',
  },
  'measure.bottleneck.submission': {
    en: 'At {triangles} triangles a mesh, even instanced drawing is limited by submission: the CPU’s calls take most of the frame.',
    zh: '网格为 {triangles} 个三角形时，连实例化绘制的瓶颈也在提交：大半时间花在 CPU 发调用上。',
  },
  'measure.bottleneck.unknown': {
    en: 'At {triangles} triangles a mesh, time ran out before the limit of instanced drawing was found.',
    zh: '网格为 {triangles} 个三角形时，没来得及测出实例化绘制的瓶颈。',
  },
  'measure.loop.submission': { en: 'The loop is limited by submission.', zh: '逐个绘制的瓶颈在提交。' },
  'measure.loop.same': { en: 'The loop has the same limit.', zh: '逐个绘制的瓶颈也在这里。' },
  'measure.gain.faster': {
    en: 'Instancing is {ratio} times as fast as a JavaScript loop.',
    zh: '实例化的速度是 JavaScript 循环的 {ratio} 倍。',
  },
  'measure.gain.level': {
    en: 'Instancing does not help here: a JavaScript loop is about as fast.',
    zh: '实例化在这里帮不上忙：JavaScript 循环差不多一样快。',
  },
  'measure.gain.slower': {
    en: 'Instancing does not help here: a JavaScript loop is {ratio} times as fast.',
    zh: '实例化在这里帮不上忙：JavaScript 循环的速度反而是它的 {ratio} 倍。',
  },
  'measure.negligible': {
    en: 'Up to {count} copies it hardly helps, saving under 1 ms a frame.',
    zh: '不超过 {count} 份时它几乎没用，每帧省不到 1 ms。',
  },
  'measure.mergedWins': {
    en: 'At {triangles} triangles, merged geometry beats instancing: it is {ratio} times as fast.',
    zh: '网格为 {triangles} 个三角形时，合并网格胜过实例化，速度是它的 {ratio} 倍。',
  },
  'measure.bridge': {
    en: 'A copy costs the CPU {go} µs in Go’s loop and {javascript} µs in JavaScript’s. So {percent}% of the loop’s CPU time in this Lab is Go’s bridge to JavaScript, not WebGL.',
    zh: '每画一份，Go 的循环要花 CPU {go} µs，JavaScript 的只要 {javascript} µs。也就是说，本实验室里逐个绘制的 CPU 时间有 {percent}% 花在从 Go 跨到 JavaScript 上，与 WebGL 无关。',
  },
  'measure.bridge.level': {
    en: 'A copy costs the CPU {go} µs in Go’s loop and {javascript} µs in JavaScript’s, so Go’s bridge adds little here.',
    zh: '每画一份，Go 的循环要花 CPU {go} µs，JavaScript 的是 {javascript} µs：从 Go 跨到 JavaScript 的开销在这里不明显。',
  },
  'measure.bridge.unknown': {
    en: 'The loops drew too few copies for this browser’s clock to show what Go’s bridge to JavaScript costs.',
    zh: '两个循环画的份数太少，这个浏览器的时钟测不出从 Go 跨到 JavaScript 的开销。',
  },

  'measure.software': {
    en: 'This is a software renderer: the CPU is doing the GPU’s work. A real GPU will rank the methods differently.',
    zh: '当前是软件渲染：GPU 的活全由 CPU 在干。换成真正的 GPU，各画法的名次会不一样。',
  },
  'measure.noisy': {
    en: 'The samples were few or far apart, so read these figures loosely. Close other programs and measure again.',
    zh: '样本太少或波动太大，结果仅供参考。建议关掉其他程序后再测一次。',
  },
  'measure.lost': {
    en: 'The graphics context was lost twice, so the run stopped early.',
    zh: '图形上下文丢失了两次，测量已提前停止。',
  },
  'measure.conditions': {
    en: '{width} × {height} pixels · {view} · rock size {size} · {seconds} s · clock step {step} ms',
    zh: '{width} × {height} 像素 · {view} · 小行星大小 {size} · 用时 {seconds} 秒 · 时钟精度 {step} ms',
  },
  'measure.timer.absent': { en: 'This browser gave no GPU timer.', zh: '这个浏览器没有提供 GPU 计时器。' },
  'measure.timer.silent': {
    en: 'The GPU timer did not answer, and was left out.',
    zh: 'GPU 计时器没有应答，已停用。',
  },
  'measure.timer.disturbed': {
    en: 'The GPU timer was disturbed again and again, and was left out.',
    zh: 'GPU 计时器反复受到干扰，已停用。',
  },
  'measure.voided': {
    en: 'Samples voided and taken again: hidden tab {hidden}, lost context {lost}, disturbed timer {disjoint}.',
    zh: '作废重测的样本：切到后台 {hidden} 个，上下文丢失 {lost} 个，计时受干扰 {disjoint} 个。',
  },
};
