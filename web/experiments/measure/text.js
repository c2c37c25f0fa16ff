import paths from '../paths/text.js';
import comparing from './comparing.js';
import sentences from './sentences.js';

const sameAsPaths = ['attributes', 'merged', 'uniforms', 'ubo', 'texture', 'feedback'].map((method) => [
  `measure.method.${method}`,
  paths[`choice.method.${method}`],
]);

/** @type {import('../../ui/text.js').Entries} */
export default {
  'measure.try': {
    en: 'Measure once. Then choose the Inside view and the largest rocks, and measure again.',
    zh: '先测一次；再换成“带内”视角、把小行星调到最大，重新测一次。',
  },
  'measure.notice': {
    en: 'Instancing removes only the cost of submitting draws. When vertices or pixels are the bottleneck, the lines in the chart come together.',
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
    en: 'About {seconds} {second|seconds}. Keep this tab in view.',
    zh: '大约 {seconds} 秒，请让本页保持在前台。',
  },
  'measure.progress': { en: 'Measuring…', zh: '正在测量…' },
  'measure.ramping': {
    en: 'Mesh of {triangles} {triangle|triangles}: raising the count…',
    zh: '{triangles} 个三角形的网格：正在逐步增加数量…',
  },
  'measure.timing': {
    en: 'Mesh of {triangles} {triangle|triangles}: timing each method…',
    zh: '{triangles} 个三角形的网格：正在给各画法计时…',
  },
  'measure.done': { en: 'The results are below.', zh: '测量结果见下方。' },
  'measure.earlier.changed': {
    en: 'The model or the settings have changed since these results. Measure again to update them.',
    zh: '下面的结果测完之后，模型或设置变过。要看现在的结果，请再测一次。',
  },
  'measure.unfinished': {
    en: 'The last run was not finished. These results are from the one before.',
    zh: '最近一次测量没有完成，下面是再早一次的结果。',
  },

  ...sentences,
  ...comparing,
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
    en: 'Submitting was too quick for this browser’s clock to measure.',
    zh: '提交耗时太短，这个浏览器的时钟分辨不出。',
  },
  'measure.empty.gpuMs': { en: 'This run has no GPU times for this mesh.', zh: '这次没有测到这个网格的 GPU 耗时。' },

  'measure.holds': { en: 'Most copies at 60 fps', zh: '60 fps 下最多能画' },
  'measure.holds.extrapolated': { en: 'estimated', zh: '估算' },
  'measure.holds.capped': { en: 'memory limit', zh: '显存上限' },
  'measure.holds.none': { en: 'under {count}', zh: '不足 {count}' },
  'measure.holds.unavailable': { en: 'not measured', zh: '未测到' },
  'measure.table': { en: 'Every figure, as a table', zh: '全部数据（表格）' },
  'measure.table.caption': {
    en: 'Times are for one frame. The median comes first, then the range of the middle half of the samples.',
    zh: '均为单帧耗时：先是中位数，后面是中间一半样本的范围。',
  },
  'measure.shrunk': { en: '{method}, on 1/16 of the pixels', zh: '{method}（像素减到 1/16）' },
  'measure.samples': { en: 'Samples × frames', zh: '样本 × 帧数' },
  'measure.json': { en: 'Download JSON', zh: '下载 JSON' },
  'measure.csv': { en: 'Download CSV', zh: '下载 CSV' },
  'measure.copy.json': { en: 'Copy JSON', zh: '复制 JSON' },
  'measure.copy.csv': { en: 'Copy CSV', zh: '复制 CSV' },

  'measure.software': {
    en: 'This is a software renderer: the CPU is doing the GPU’s work. A real GPU will rank the methods differently.',
    zh: '当前是软件渲染：GPU 的活全由 CPU 在干。换成真正的 GPU，各画法的名次会不一样。',
  },
  'measure.noisy': {
    en: 'There were few samples, or they varied a lot, so these figures are rough. Close other programs and measure again.',
    zh: '样本太少或波动太大，结果仅供参考。建议关掉其他程序后再测一次。',
  },
  'measure.lost': {
    en: 'The graphics context was lost twice, so the run stopped early.',
    zh: '图形上下文丢失了两次，测量已提前停止。',
  },
  'measure.conditions': {
    en: '{width} × {height} {pixel|pixels} · {view} · rock size {size} · {seconds} s · clock resolution {step} ms',
    zh: '{width} × {height} 像素 · {view} · 小行星大小 {size} · 用时 {seconds} 秒 · 时钟精度 {step} ms',
  },
  'measure.timer.absent': { en: 'This browser did not provide a GPU timer.', zh: '这个浏览器没有提供 GPU 计时器。' },
  'measure.timer.untried': {
    en: 'The run ended before any time was read from a GPU timer.',
    zh: '还没从 GPU 计时器读到时间，测量就结束了。',
  },
  'measure.timer.silent': {
    en: 'The GPU timer did not answer, so the run went on without it.',
    zh: 'GPU 计时器没有应答，之后的测量没有再用它。',
  },
  'measure.timer.disturbed': {
    en: 'The GPU timer was interrupted many times, so the run went on without it.',
    zh: 'GPU 计时器反复受到干扰，之后的测量没有再用它。',
  },
  'measure.voided': { en: 'Some samples were discarded: {causes}.', zh: '作废的样本：{causes}。' },
  'measure.voided.hidden': { en: '{count} because the tab was hidden', zh: '切到后台 {count} 个' },
  'measure.voided.lost': { en: '{count} because the context was lost', zh: '上下文丢失 {count} 个' },
  'measure.voided.disjoint': { en: '{count} because the GPU timer was interrupted', zh: '计时受干扰 {count} 个' },
  'measure.voided.freed': { en: '{count} because the page replaced the canvas', zh: '页面更换画布 {count} 个' },
};
