/** @type {import('../ui/text.js').Entries} */
export default {
  inspect: { en: 'Look inside', zh: '看看内部' },
  'inspect.invitation': { en: 'Click an instance to see its bytes', zh: '点一个实例，看它读到的字节' },
  'inspect.cost': {
    en: 'While this is open, the timings include the cost of recording.',
    zh: '面板打开期间，耗时数字包含记录调用的开销。',
  },
  'inspect.badge': { en: 'instance {instance} · vertex {vertex}', zh: '实例 {instance} · 顶点 {vertex}' },
  'inspect.paused': { en: '{badge} · motion paused', zh: '{badge} · 动画已暂停' },
  'inspect.badgeOfDraws': {
    en: 'draw {index} · instance {instance} · vertex {vertex}',
    zh: '绘制 {index} · 实例 {instance} · 顶点 {vertex}',
  },

  'panel.calls': { en: 'Calls', zh: '调用' },
  'panel.calls.hint': { en: 'The GL calls that draw this picture.', zh: '画出这幅图的每一次 GL 调用。' },
  'inspect.calls.lead': {
    en: 'These are the calls that the browser received. A group of calls that repeats is listed once. In a frame, the calls that draw the background are grey.',
    zh: '浏览器实际收到的调用。重复的一组只列出第一轮；一帧里画背景的调用显示为灰色。',
  },
  'inspect.copied': {
    en: 'The calls that Instancing Lab made. You need to supply the arrays and shader sources that they use.',
    zh: 'Instancing Lab 实际发出的调用。其中用到的数组和着色器源码需要你自己提供。',
  },
  'inspect.rounds': {
    en: 'runs {times} {time|times}; the values shown are from the first time',
    zh: '共执行 {times} 轮，这里的数值是第一轮的',
  },
  'inspect.setUp': { en: 'Set-up: {total} {call|calls}', zh: '初始化：{total} 次调用' },
  'inspect.setUp.name': { en: 'The set-up calls', zh: '初始化时的调用' },
  'inspect.frame': { en: 'The last frame: {total} {call|calls}', zh: '上一帧：{total} 次调用' },
  'inspect.frame.name': { en: "The last frame's calls", zh: '上一帧的调用' },
  'inspect.omitted': { en: 'The last {omitted} {call is|calls are} not listed.', zh: '最后 {omitted} 次没有列出。' },

  'panel.array': { en: 'Vertex array', zh: '顶点数组' },
  'inspect.variable': { en: 'Input', zh: '输入' },
  'inspect.location': { en: 'Location', zh: 'Location' },
  'inspect.buffer': { en: 'Buffer', zh: '缓冲' },
  'inspect.size': { en: 'Size', zh: '分量' },
  'inspect.stride': { en: 'Stride', zh: '步长' },
  'inspect.offset': { en: 'Offset', zh: '偏移' },
  'inspect.divisor': { en: 'Divisor', zh: 'Divisor' },
  'inspect.unused': { en: 'not used', zh: '未使用' },
  'inspect.disabled': {
    en: 'Not enabled: the shader gets the constant (0, 0, 0, 1).',
    zh: '未启用：着色器得到常量 (0, 0, 0, 1)。',
  },
  'inspect.noBuffer': { en: 'Enabled, but it has no buffer, so the draw fails.', zh: '已启用但没有缓冲：绘制会失败。' },

  'panel.fetch': { en: 'Fetch', zh: '读取' },
  'panel.fetch.hint': { en: 'Click an instance in the picture.', zh: '在画面上点一个实例。' },
  'inspect.fetch.none': {
    en: 'Nothing is selected. Click the picture, or use the arrow buttons.',
    zh: '还没有选中任何东西。点一下画面，或者用箭头按钮逐个切换。',
  },
  'inspect.fetch.read': {
    en: 'Vertex {vertex} of instance {instance} read these values from the buffers.',
    zh: '实例 {instance} 的顶点 {vertex} 从缓冲里读到了这些值。',
  },
  'inspect.fetch.readNoDivisor': {
    en: 'Vertex {vertex} of instance {instance} read these values. No attribute has a divisor, so they are the same for every instance.',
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
    en: 'Past the end: the buffer has {bufferBytes} {byte|bytes}',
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
  'inspect.noProgram': {
    en: 'Nothing is drawn, so there is no shader to edit.',
    zh: '现在什么都没画，所以没有可以修改的着色器。',
  },
  'inspect.onlyToRead': {
    en: 'This is your edit. Nothing is drawn now, so you can copy it but not run it.',
    zh: '这是你的修改。现在什么都没画，所以你可以复制它，但不能运行。',
  },
  'inspect.edited': {
    en: 'The picture uses your version until you press Reset. Links do not include your edits.',
    zh: '正在用你的版本绘制，按“还原”之前一直有效。修改不会写进链接。',
  },
  'inspect.failed': {
    en: 'This does not compile or link, so the picture still uses the last program that worked.',
    zh: '编译或链接失败，仍在使用上一个可用的程序。',
  },
  'inspect.tooLong': {
    en: 'That text was not added: a shader here may have {characters} {character|characters} and {lines} {line|lines} at most.',
    zh: '刚才的内容没有放进来：这里的着色器最多 {characters} 个字符、{lines} 行。',
  },
  'inspect.run': { en: 'Run it', zh: '运行' },
  'inspect.contextLost': {
    en: 'The graphics context was lost, and your edit may have been the cause. Your text is still here, but the picture uses the original shader.',
    zh: '图形上下文丢失了，可能与你的修改有关。你的代码还在，但现在画面用的是原始版本。',
  },
  'inspect.putBack': {
    en: 'Your edit is back in the editor. The picture uses the original shader until you run your edit or change it.',
    zh: '你的修改已放回编辑器。运行或继续修改之前，画面用的仍是原始版本。',
  },
  'inspect.earlier': { en: 'Your earlier edits ({count})', zh: '你之前的修改（{count}）' },
  'inspect.putItBack': { en: 'Put it back', zh: '放回编辑器' },
  'inspect.otherSettings': {
    en: 'You edited `{label}` with other settings, where its source code is different. That edit is kept, and comes back when you choose those settings again.',
    zh: '你在另一组设置下修改过 `{label}`，那时它的源码和现在不同。那份修改还在，改回那组设置就会恢复。',
  },
  'inspect.unstored': {
    en: 'This browser does not let the Lab store your edits, so they will be gone after a reload.',
    zh: '浏览器不允许实验室保存你的修改，刷新页面后它们会丢失。',
  },
  'inspect.editedNote': {
    en: 'This picture is drawn with a shader that you edited.',
    zh: '这幅画面用的是你修改过的着色器。',
  },
  'inspect.showEdit': { en: 'Show it', zh: '查看' },
};
