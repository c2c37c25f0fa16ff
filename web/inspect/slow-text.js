// The words of the three panels that play slowly.
/** @type {import('../ui/text.js').Entries} */
export default {
  'transport.play': { en: 'Play or pause', zh: '播放或暂停' },
  'transport.back': { en: 'One step back', zh: '后退一步' },
  'transport.forward': { en: 'One step forward', zh: '前进一步' },
  'panel.timeline': { en: 'Timeline', zh: '时间线' },
  'panel.timeline.hint': {
    en: 'Watch the commands cross from the CPU to the GPU.',
    zh: '看命令怎样从 CPU 送到 GPU。',
  },
  'timeline.moment': { en: 'Moment in the frame', zh: '一帧中的时刻' },
  'timeline.frame': { en: 'This frame', zh: '这一帧' },
  'timeline.counts': {
    en: '{draws} draw {call|calls} · {vertices} {vertex|vertices} sent',
    zh: '{draws} 次 Draw Call · 发送 {vertices} 个顶点',
  },
  'timeline.draw': { en: 'draw', zh: '绘制' },
  'timeline.sends': { en: 'Checks and sends draw {draw}', zh: '检查并发送第 {draw} 次绘制' },
  'timeline.sets': { en: 'Sets state', zh: '设置状态' },
  'timeline.cpuDone': { en: 'The CPU has sent everything, and is free.', zh: 'CPU 已全部发完，空闲了。' },
  'timeline.gpu.waits': {
    en: 'The GPU waits for a draw. {done}',
    zh: 'GPU 在等下一次绘制。{done}',
  },
  'timeline.gpu.busy': {
    en: 'The GPU is drawing. {done}',
    zh: 'GPU 正在画。{done}',
  },
  'timeline.gpu.done': {
    en: 'The GPU has finished. {done}',
    zh: 'GPU 画完了。{done}',
  },
  'timeline.timed': {
    en: 'Timed here: CPU {cpu}, frame {frame}',
    zh: '本机实测：CPU {cpu}，整帧 {frame}',
  },
  'timeline.untimed': { en: 'Not timed on this device yet.', zh: '还没有在本机计时。' },
  'timeline.timeIt': { en: 'Run it', zh: '运行一次' },
  'timeline.note': {
    en: 'The calls and the counts are real. The lengths of the blocks are schematic: only the numbers after “Timed here” were measured.',
    zh: '调用和数量都是真实的。色块的长度只是示意，只有“本机实测”后面的数字是测出来的。',
  },
  'timeline.schematic': {
    en: 'The calls are real. The lengths are schematic.',
    zh: '调用是真实的，色块的长度只是示意。',
  },
  'panel.diagram.hint': {
    en: 'Step on, and watch each cursor move through its buffer.',
    zh: '一步步往前走，看每个游标怎样在缓冲里前进。',
  },
  'setting.upto': { en: 'Draw only up to here', zh: '只画到这里' },
  'diagram.perVertex': {
    en: 'divisor 0: {step} {byte|bytes} on after each vertex',
    zh: 'divisor 0：每个顶点前进 {step} 字节',
  },
  'diagram.perInstance': {
    en: 'divisor 1: {step} {byte|bytes} on after each instance',
    zh: 'divisor 1：每个实例前进 {step} 字节',
  },
  'diagram.perFew': {
    en: 'divisor {divisor}: each element serves {divisor} {instance|instances}',
    zh: 'divisor {divisor}：每个元素供 {divisor} 个实例使用',
  },
  'diagram.bytes': { en: 'element {element}, bytes {from}–{to}', zh: '元素 {element}，字节 {from}–{to}' },
  'diagram.end': { en: 'no data', zh: '没有数据' },
  'diagram.beyond': {
    en: 'Past the end of {bufferBytes} {byte|bytes}',
    zh: '越界：只有 {bufferBytes} 字节',
  },
  'diagram.noBuffer': {
    en: 'Location {location} is enabled, but has no buffer.',
    zh: 'location {location} 已启用，但没有缓冲。',
  },
  'diagram.disabled': {
    en: 'Location {location} is not enabled, so it gives (0, 0, 0, 1).',
    zh: 'location {location} 未启用，所以得到的是 (0, 0, 0, 1)。',
  },
  'diagram.instanced': {
    en: 'In this draw, the vertex shader runs for each vertex of each instance: {instances} × {vertices}.',
    zh: '这次绘制里，每个实例的每个顶点都要运行顶点着色器：{instances} × {vertices}。',
  },
  'diagram.plain': {
    en: 'This draw has one instance, with {vertices} {vertex|vertices}. The vertex shader runs for each of them.',
    zh: '这次绘制只有一个实例，它有 {vertices} 个顶点。每个顶点都要运行顶点着色器。',
  },
  'diagram.indexed': {
    en: 'The indices in {indexBuffer} join the vertices into triangles, and send a shared vertex more than once.',
    zh: '{indexBuffer} 里的索引把这些顶点连成三角形，共用的顶点会发送多次。',
  },
  'diagram.order': {
    en: 'A real GPU does many of these runs at once.',
    zh: '真实的 GPU 会同时进行许多次运行。',
  },
  'diagram.noRuns': {
    en: 'This frame draws nothing, so the shader does not run.',
    zh: '这一帧什么都没画，着色器没有运行。',
  },
  'diagram.refused': {
    en: 'An enabled location has no buffer, so GL refuses this draw and the shader does not run.',
    zh: '有一个已启用的 location 没有缓冲，所以 GL 拒绝了这次绘制，着色器没有运行。',
  },
  'via.uniform': { en: 'is a uniform, set before the draw.', zh: '是 uniform，在绘制前设置。' },
  'via.block': { en: 'is in a uniform block.', zh: '在 uniform 块里。' },
  'via.texture': { en: 'is read with texelFetch.', zh: '用 texelFetch 读取。' },
  'via.builtin': { en: 'is built in, and needs no buffer.', zh: '是内置变量，不需要缓冲。' },
  'panel.array.hint': {
    en: 'Step through the set-up, one call at a time.',
    zh: '逐个调用查看初始化过程。',
  },
  'wiring.call': { en: 'Call of the set-up', zh: '初始化的第几次调用' },
  'wiring.boundNow': { en: 'bound now', zh: '当前绑定' },
  'wiring.notRead': { en: 'not used by a draw', zh: '绘制时用不到' },
  'wiring.array': {
    en: 'The calls that follow change the vertex array `{vertexArray}`.',
    zh: '接下来的调用修改的是顶点数组 `{vertexArray}`。',
  },
  'wiring.buffer': {
    en: '`{bound}` is bound now. No location has changed yet.',
    zh: '现在绑定的是 `{bound}`。各个 location 还没有变化。',
  },
  'wiring.indices': {
    en: 'The vertex array keeps `{indices}` as its index buffer.',
    zh: '顶点数组把 `{indices}` 记为自己的索引缓冲。',
  },
  'wiring.enable': {
    en: 'Location {location} will read from a buffer.',
    zh: 'location {location} 将从缓冲读取数据。',
  },
  'wiring.disable': {
    en: 'Location {location} will not read from a buffer.',
    zh: 'location {location} 不再从缓冲读取数据。',
  },
  'wiring.pointer': {
    en: 'The call names no buffer. Location {location} takes the one that is bound now: `{bound}`.',
    zh: '这个调用没有指明缓冲。location {location} 取的是此刻绑定的那个：`{bound}`。',
  },
  'wiring.divisor': {
    en: 'Location {location} now moves on after every {divisor} {instance|instances}.',
    zh: 'location {location} 现在每 {divisor} 个实例前进一次。',
  },
  'wiring.noDivisor': {
    en: 'Location {location} now moves on after every vertex.',
    zh: 'location {location} 现在每个顶点前进一次。',
  },
  'wiring.draw': {
    en: 'The draw reads the buffers that `{vertexArray}` points at.',
    zh: '绘制时读取的是 `{vertexArray}` 指向的那些缓冲。',
  },
  'wiring.refused.call': {
    en: 'GL refuses this call, so nothing changes.',
    zh: 'GL 拒绝了这次调用，所以什么都没有改变。',
  },
  'wiring.refused.draw': {
    en: 'An enabled location has no buffer, so GL refuses the draw.',
    zh: '有一个已启用的 location 没有缓冲，所以 GL 拒绝了这次绘制。',
  },

  'wiring.format': {
    en: 'This sets only the format of location {location}.',
    zh: '这一步只设置 location {location} 的格式。',
  },
  'wiring.binding': {
    en: 'A binding point gives location {location} its buffer and its stride.',
    zh: 'location {location} 的缓冲和步长来自一个绑定点。',
  },
  'timeline.copies': { en: 'Drawn: {done} of {copies}', zh: '已画 {done} / {copies}' },
  'timeline.share': { en: 'Work done: {percent}%', zh: '已完成 {percent}%' },
  'timeline.key.state': { en: 'setting state', zh: '设置状态' },
  'timeline.key.draw': { en: 'checking a draw', zh: '检查一次绘制' },
  'timeline.key.work': { en: 'drawing', zh: '画' },

  'timeline.refused': {
    en: 'GL refuses {draws} {draw|draws}, for which the GPU does nothing.',
    zh: 'GL 拒绝了 {draws} 次绘制，GPU 不会执行它们。',
  },
};
