/** @type {import('../ui/text.js').Entries} */
export default {
  inspect: { en: 'Look inside', zh: '看看内部' },
  'inspect.invitation': { en: 'Click an instance to see its bytes', zh: '点一个实例，看它读到的字节' },
  'inspect.cost': {
    en: 'While this is open, the timings include the cost of recording. Closing it discards edits.',
    zh: '面板打开期间，耗时数字包含记录调用的开销。关闭后，对着色器的修改会被丢弃。',
  },
  'inspect.badge': { en: 'instance {instance} · vertex {vertex}', zh: '实例 {instance} · 顶点 {vertex}' },
  'inspect.badgeOfDraws': {
    en: 'draw {index} · instance {instance} · vertex {vertex}',
    zh: '绘制 {index} · 实例 {instance} · 顶点 {vertex}',
  },

  'panel.calls': { en: 'Calls', zh: '调用' },
  'panel.calls.hint': { en: 'The calls behind this picture.', zh: '这幅图背后的每一次调用。' },
  'inspect.calls.lead': {
    en: "As the browser got them. A repeated group shows its first round; the backdrop's calls in a frame are grey.",
    zh: '浏览器实际收到的调用。重复的一组只列出第一轮；一帧里画背景的调用显示为灰色。',
  },
  'inspect.copied': {
    en: 'The calls that Instancing Lab made. The arrays and shader sources that they name are yours to supply.',
    zh: 'Instancing Lab 实际发出的调用。其中用到的数组和着色器源码需要你自己提供。',
  },
  'inspect.rounds': { en: "{times} rounds; the numbers are the first's", zh: '共 {times} 轮，这里的数值是第一轮的' },
  'inspect.setUp': { en: 'Once: {total} calls', zh: '初始化：{total} 次调用' },
  'inspect.setUp.name': { en: 'The set-up calls', zh: '初始化时的调用' },
  'inspect.frame': { en: 'The last frame: {total} calls', zh: '上一帧：{total} 次调用' },
  'inspect.frame.name': { en: "The last frame's calls", zh: '上一帧的调用' },
  'inspect.omitted': { en: 'The last {omitted} are not listed.', zh: '最后 {omitted} 次没有列出。' },

  'panel.array': { en: 'Vertex array', zh: '顶点数组' },
  'panel.array.hint': { en: 'Blue moves on per vertex, amber per instance.', zh: '蓝色逐顶点前进，橙色逐实例前进。' },
  'inspect.array.lead': {
    en: 'Vertex array `{vertexArray}`, as program `{program}` found it at this draw. Stride and offset are in bytes.',
    zh: '程序 `{program}` 执行这次绘制时，顶点数组 `{vertexArray}` 的状态。步长和偏移以字节计。',
  },
  'inspect.array.leadIndexed': {
    en: 'Vertex array `{vertexArray}`, as program `{program}` found it at this draw, with indices from `{indexBuffer}`. Stride and offset are in bytes.',
    zh: '程序 `{program}` 执行这次绘制时，顶点数组 `{vertexArray}` 的状态，索引来自 `{indexBuffer}`。步长和偏移以字节计。',
  },
  'inspect.variable': { en: 'Input', zh: '输入' },
  'inspect.location': { en: 'Location', zh: 'Location' },
  'inspect.buffer': { en: 'Buffer', zh: '缓冲' },
  'inspect.size': { en: 'Size', zh: '分量' },
  'inspect.stride': { en: 'Stride', zh: '步长' },
  'inspect.offset': { en: 'Offset', zh: '偏移' },
  'inspect.divisor': { en: 'Divisor', zh: 'Divisor' },
  'inspect.layout': { en: 'Within a stride', zh: '在步长内的位置' },
  'inspect.unused': { en: 'not used', zh: '未使用' },
  'inspect.disabled': {
    en: 'Not enabled: the shader gets the constant (0, 0, 0, 1).',
    zh: '未启用：着色器得到常量 (0, 0, 0, 1)。',
  },
  'inspect.noBuffer': { en: 'Enabled with no buffer: the draw fails.', zh: '已启用但没有缓冲：绘制会失败。' },

  'panel.fetch': { en: 'Fetch', zh: '读取' },
  'panel.fetch.hint': { en: 'Click an instance in the picture.', zh: '在画面上点一个实例。' },
  'inspect.fetch.none': {
    en: 'Nothing is selected. Click something, or step to it.',
    zh: '还没有选中任何东西。点一下画面，或者逐个切换。',
  },
  'inspect.fetch.read': {
    en: 'Vertex {vertex} of instance {instance} read these from the buffers.',
    zh: '实例 {instance} 的顶点 {vertex} 从缓冲里读到了这些值。',
  },
  'inspect.fetch.readNoDivisor': {
    en: 'Vertex {vertex} of instance {instance} read these. None has a divisor, so none depends on the instance.',
    zh: '实例 {instance} 的顶点 {vertex} 读到了这些值。它们都没有设 divisor，所以与实例无关。',
  },
  'inspect.draw': { en: 'Draw', zh: '绘制序号' },
  'inspect.previous': { en: 'Previous {label}', zh: '上一个 {label}' },
  'inspect.next': { en: 'Next {label}', zh: '下一个 {label}' },
  'inspect.release': { en: 'Deselect', zh: '取消选择' },
  'inspect.element': { en: 'Element', zh: '元素序号' },
  'inspect.bytes': { en: 'Bytes', zh: '字节范围' },
  'inspect.values': { en: 'Values', zh: '读到的值' },
  'inspect.byVertex': { en: 'by vertex', zh: '跟随顶点' },
  'inspect.beyond': {
    en: 'Past the end of {bufferBytes} bytes',
    zh: '越界：缓冲只有 {bufferBytes} 字节',
  },

  'panel.shaders': { en: 'Shaders', zh: '着色器' },
  'panel.shaders.hint': { en: 'Edit a line, and watch the picture.', zh: '改一行，看看画面怎么变。' },
  'inspect.program': { en: 'Program', zh: '程序' },
  'inspect.vertexShader': { en: 'Vertex shader', zh: '顶点着色器' },
  'inspect.fragmentShader': { en: 'Fragment shader', zh: '片段着色器' },
  'inspect.reset': { en: 'Reset', zh: '还原' },
  'inspect.line': { en: 'Line {line}', zh: '第 {line} 行' },
  'inspect.unedited': {
    en: 'Edit either shader. It is compiled when you stop typing.',
    zh: '两个着色器都可以改，停止输入后会自动编译。',
  },
  'inspect.edited': {
    en: 'Your version is drawing. It is not part of any link.',
    zh: '正在用你的版本绘制。修改不会写进链接。',
  },
  'inspect.failed': {
    en: 'This does not build, so the last good program is still drawing.',
    zh: '编译或链接失败，仍在使用上一个可用的程序。',
  },
  'inspect.tooLong': {
    en: 'That was left out: a shader here may have {characters} characters and {lines} lines at most.',
    zh: '刚才的内容没有放进来：这里的着色器最多 {characters} 个字符、{lines} 行。',
  },
  'inspect.dropped': {
    en: 'The graphics context was lost. Your edit may have been the cause, so the original is back.',
    zh: '图形上下文丢失了，可能与你的修改有关，已恢复为原始版本。',
  },
};
