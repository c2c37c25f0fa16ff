/** @type {import('../ui/text.js').Entries} */
export default {
  start: { en: 'Start', zh: '开始' },
  retry: { en: 'Try again', zh: '重试' },
  loading: { en: 'Loading the Lab…', zh: '正在加载实验室…' },
  still: { en: 'Still image', zh: '静态图' },
  awaited: { en: 'The rest appears here once the Lab has loaded.', zh: '实验室加载完成后，其余内容会显示在这里。' },
  restoring: { en: 'The GPU was reset. Restoring the picture…', zh: 'GPU 被重置，正在恢复画面…' },

  'failure.noWebGL2': {
    en: 'This browser did not provide WebGL2. Turn on hardware acceleration, or open the page in a current Chrome, Edge, Firefox or Safari. If it worked before, restart the browser.',
    zh: '浏览器没有提供 WebGL2。请开启硬件加速，或改用新版 Chrome、Edge、Firefox、Safari。如果之前能用，请重启浏览器。',
  },
  'failure.noWebGPU': {
    en: 'This experiment needs WebGPU, which this browser does not support. Chrome and Edge 113, Safari 26 and Firefox 141 on Windows have it. The full page still has the explanation and the code.',
    zh: '本实验需要 WebGPU，而这个浏览器还不支持。Chrome、Edge 113，Safari 26，以及 Windows 上的 Firefox 141 都可以。完整页面里的讲解和代码仍然可以看。',
  },
  'failure.noAdapter': {
    en: 'This browser has WebGPU, but offers no GPU for it. Turn on hardware acceleration, or update the graphics driver. The full page still has the explanation and the code.',
    zh: '浏览器支持 WebGPU，但没有提供可用的 GPU。请开启硬件加速，或更新显卡驱动。完整页面里的讲解和代码仍然可以看。',
  },
  'failure.insecure': {
    en: 'Browsers offer WebGPU only on secure pages. Open this one over https, or from localhost. The full page still has the explanation and the code.',
    zh: '浏览器只在安全页面上提供 WebGPU，请通过 https 或 localhost 打开本页。完整页面里的讲解和代码仍然可以看。',
  },
  'failure.oldBrowser': {
    en: 'This browser is too old for the Lab, which needs Chrome 111, Firefox 121 or Safari 16.4. On an iPhone, every browser and WeChat need iOS 16.4.',
    zh: '浏览器版本太旧，无法运行实例化实验室：需要 Chrome 111、Firefox 121 或 Safari 16.4 以上。在 iPhone 上，所有浏览器和微信都需要 iOS 16.4 以上。',
  },
  'failure.download': {
    en: 'main.wasm could not be downloaded ({cause}). Check your connection and try again. If this is your site, put the file in the same folder as instancing-lab.js.',
    zh: 'main.wasm 下载失败（{cause}）。请检查网络后重试。如果你是站长，请确认它和 instancing-lab.js 在同一目录。',
  },
  'failure.notWasm': {
    en: 'The server sent something else, probably an HTML page, in place of main.wasm. If this is your site, check that the file is deployed; under Vite or VitePress, add "instancing-lab" to optimizeDeps.exclude.',
    zh: '服务器返回的不是 main.wasm，多半是一个 HTML 页面。如果你是站长，请确认文件已部署；使用 Vite 或 VitePress 时，请把 "instancing-lab" 加入 optimizeDeps.exclude。',
  },
  'failure.damaged': {
    en: 'main.wasm is incomplete or damaged. Try again, or reload the page. ({cause})',
    zh: 'main.wasm 不完整或已损坏。请重试，或刷新页面。（{cause}）',
  },
  'failure.stalled': {
    en: 'The download has stopped: no data arrived for {seconds} {second|seconds}. Check your connection and try again.',
    zh: '下载停住了：{seconds} 秒内没有收到任何数据。请检查网络后重试。',
  },
  'failure.cutShort': {
    en: 'This page’s own file, instancing.html, is incomplete. Try again, or download it again. If this is your site, upload the whole file.',
    zh: '这个页面的文件 instancing.html 不完整。请重试，或重新下载。如果你是站长，请重新上传完整的文件。',
  },
  'failure.policy': {
    en: "This site's Content-Security-Policy forbids WebAssembly. Its script-src needs 'wasm-unsafe-eval'.",
    zh: "本站的内容安全策略（CSP）禁止了 WebAssembly，需要在 script-src 中加入 'wasm-unsafe-eval'。",
  },
  'failure.stale': {
    en: "The Lab's script and its main.wasm are different versions, probably because one was cached. Reload with Ctrl+Shift+R (⌘⇧R on a Mac).",
    zh: '实验室的脚本与 main.wasm 版本不一致，多半是缓存所致。请按 Ctrl+Shift+R（Mac 上为 ⌘⇧R）强制刷新。',
  },
  'failure.panic': {
    en: 'The Lab hit an internal error. Try again; your settings are kept. If it repeats, reload the page and report this: {cause}',
    zh: '实验室遇到内部错误。请重试，设置不会丢失。如果反复出现，请刷新页面并反馈这条信息：{cause}',
  },
  'failure.exited': {
    en: 'The Lab stopped, probably because the page ran out of memory. Close other tabs and try again; your settings are kept.',
    zh: '实验室已停止运行，多半是页面内存不足。请关闭其他标签页后重试，设置不会丢失。',
  },
  'failure.shader': {
    en: 'This device could not build a shader. Try another experiment or browser, or update the graphics driver. The driver said: {log}',
    zh: '这台设备无法编译着色器。请换一个实验或浏览器，或更新显卡驱动。驱动的报错：{log}',
  },
  'failure.memory': {
    en: 'The GPU is out of memory. Close other tabs and try again.',
    zh: '显存不足。请关闭其他标签页后重试。',
  },
  'failure.contextGone': {
    en: 'The browser took the graphics context away and has not given it back. Try again; your settings are kept. If that fails, reload the page.',
    zh: '浏览器收回了图形上下文，且没有恢复。请重试，设置不会丢失；仍然不行就刷新页面。',
  },
  'failure.noTask': { en: 'This experiment has no task to answer.', zh: '这个实验没有可以作答的练习。' },
  'failure.noCapture': { en: 'Only “Your program” opens a capture.', zh: '只有“你的程序”能打开录制文件。' },
  'failure.closed': { en: 'The Lab was removed from the page.', zh: '实验室已从页面中移除。' },

  'note.clamped': {
    en: '{key}: {given} is out of range, so {used} is used.',
    zh: '{key}：{given} 超出范围，已改用 {used}。',
  },
  'note.nonsense': {
    en: '{key}: “{given}” is not understood, so {used} is used.',
    zh: '{key}：无法识别“{given}”，已改用 {used}。',
  },
  'note.ignored': {
    en: '{key}: “{given}” is not understood, and is ignored.',
    zh: '{key}：无法识别“{given}”，已忽略。',
  },
  'note.unknownKeys': {
    en: '{key}: there is no control called “{given}”, so that is ignored.',
    zh: '{key}：没有名为“{given}”的控件，已忽略。',
  },
  'note.editStopped': {
    en: 'The GPU was reset, so the original shader is drawing again. Your edit is still in the Shaders panel.',
    zh: 'GPU 被重置过，画面已改回原始着色器。你的修改仍保留在“着色器”面板里。',
  },
  'note.guardBack': {
    en: 'The GPU was reset, so the overload guard is back on.',
    zh: 'GPU 被重置过，过载保护已重新开启。',
  },
  'note.lostAgain': {
    en: 'The GPU was reset again, so the count is lowered to {count}.',
    zh: 'GPU 再次被重置，数量已降到 {count}。',
  },
  'note.outOfMemory': {
    en: 'The GPU ran out of memory, so the count is lowered to {count}.',
    zh: '显存不足，数量已降到 {count}。',
  },

  'guard.lowered': {
    en: 'Showing {drawn} rather than {asked}, which would take about {time} per frame on this device. You can still raise the count with the slider.',
    zh: '这台设备画 {asked} 个约需每帧 {time}，所以先显示 {drawn} 个。你仍可以把滑块调高。',
  },
  'guard.lowered.untimed': {
    en: 'Showing {drawn} rather than {asked}, so that the picture keeps moving on this device. You can still raise the count with the slider.',
    zh: '为了让画面在这台设备上动得起来，先显示 {drawn} 个，而不是 {asked} 个。你仍可以把滑块调高。',
  },
  'guard.still': {
    en: 'A frame takes about {time} here, so the picture is redrawn only when you change something.',
    zh: '这里画一帧约需 {time}，动画已暂停，只在你改动时重画。',
  },
  'guard.still.fewer': {
    en: 'Showing {drawn} rather than {asked}. A frame still takes about {time} here, so the picture is redrawn only when you change something.',
    zh: '先显示 {drawn} 个，而不是 {asked} 个。这里画一帧仍需约 {time}，动画已暂停，只在你改动时重画。',
  },
  'guard.partial': {
    en: 'Drawing {drawn} of {asked}: all of them would take about {time} per frame on this device.',
    zh: '只画了 {asked} 个中的 {drawn} 个：全部画完约需每帧 {time}。',
  },
  'guard.partial.untimed': {
    en: 'Drawing {drawn} of {asked}: all of them could freeze this device for a long time.',
    zh: '只画了 {asked} 个中的 {drawn} 个：全部画完可能让这台设备卡很久。',
  },
  drawAll: { en: 'Draw all anyway', zh: '仍然全部画出' },
};
