// The words for opening a saved result and for setting it beside this device's.

/** @type {import('../../ui/text.js').Entries} */
export default {
  'measure.compare': { en: 'Another device’s result:', zh: '另一台设备的结果：' },
  'measure.open': { en: 'Open JSON', zh: '打开 JSON' },
  'measure.adopt': { en: 'Use the opened result’s settings', zh: '改用打开的结果的设置' },
  'measure.paste': { en: 'Paste', zh: '粘贴' },
  'measure.paste.label': { en: 'Paste the text from “Copy JSON” here.', zh: '把“复制 JSON”得到的文本粘贴到这里。' },
  'measure.paste.open': { en: 'Compare', zh: '对比' },
  'measure.close': { en: 'Close', zh: '关闭' },
  'measure.compare.title': { en: 'Comparison with another device', zh: '与另一台设备的对比' },
  'measure.compare.alone': {
    en: 'Measure this device to see its figures beside these.',
    zh: '测一下这台设备，它的数据就会并排显示在这里。',
  },
  'measure.compare.unknown': {
    en: 'The file has methods that this Lab does not know, and they are left out: {methods}.',
    zh: '文件里有本实验室不认识的画法，这里没有列出：{methods}。',
  },
  'measure.side.own': { en: 'This device', zh: '这台设备' },
  'measure.side.other': { en: 'Opened result', zh: '打开的结果' },
  'measure.side.unmeasured': { en: 'Not measured yet', zh: '还没有测量' },
  'measure.mesh.rock': { en: 'Rock of {triangles} {triangle|triangles}', zh: '{triangles} 个三角形的小行星' },
  'measure.mesh.tree': { en: 'Tree of {triangles} {triangle|triangles}', zh: '{triangles} 个三角形的树' },
  'measure.mesh.model': { en: 'Model of {triangles} {triangle|triangles}', zh: '{triangles} 个三角形的模型' },
  'measure.mesh.named': {
    en: 'Model of {triangles} {triangle|triangles}: {model}',
    zh: '{triangles} 个三角形的模型：{model}',
  },
  'measure.only.own': {
    en: 'The opened result does not have this mesh, so it cannot be compared.',
    zh: '打开的结果里没有这个网格，所以无法对比。',
  },
  'measure.only.other': {
    en: 'This device did not measure this mesh, so it cannot be compared.',
    zh: '这台设备没有测这个网格，所以无法对比。',
  },
  'measure.only.unnamed': {
    en: 'The file does not name its model, so it may be a different one.',
    zh: '文件没有记录模型的名称，所以两边可能不是同一个模型。',
  },
  'measure.differs': {
    en: 'The two runs drew different scenes, so their figures are not comparable.',
    zh: '两次测量画的场景不同，所以数据不能直接对比。',
  },
  'measure.differs.setting': {
    en: '{name}: {own} on this device, and {other} in the opened result.',
    zh: '{name}：这台设备是 {own}，打开的结果是 {other}。',
  },
  'measure.differs.seed': { en: 'Random seed', zh: '随机种子' },
  'measure.differs.pixels': { en: 'Pixels', zh: '像素' },
  'measure.doubt.own.lost': {
    en: 'This device’s run ended early, so its figures are not comparable with a whole run’s.',
    zh: '这台设备的测量提前结束了，所以它的数据不能与完整的测量直接对比。',
  },
  'measure.doubt.other.lost': {
    en: 'The opened run ended early, so its figures are not comparable with a whole run’s.',
    zh: '打开的那次测量提前结束了，所以它的数据不能与完整的测量直接对比。',
  },
  'measure.doubt.own.noisy': {
    en: 'This device’s figures are rough, because its samples were few or varied a lot.',
    zh: '这台设备的样本太少或波动太大，数据仅供参考。',
  },
  'measure.doubt.other.noisy': {
    en: 'The opened figures are rough, because their samples were few or varied a lot.',
    zh: '打开的结果样本太少或波动太大，数据仅供参考。',
  },
  'measure.doubt.own.software': {
    en: 'This device used a software renderer, so its figures do not describe a GPU.',
    zh: '这台设备用的是软件渲染，它的数据不代表 GPU 的性能。',
  },
  'measure.doubt.other.software': {
    en: 'The opened run used a software renderer, so its figures do not describe a GPU.',
    zh: '打开的那次测量用的是软件渲染，它的数据不代表 GPU 的性能。',
  },
  'measure.other.details': { en: 'The opened result’s chart and tables', zh: '查看打开的结果的图表' },
  'measure.other.model': { en: '{triangles} (model)', zh: '{triangles}（模型）' },
  'measure.other.bridge': {
    en: 'With {count} {copy|copies} of {triangles} {triangle|triangles}, each copy cost the CPU {go} µs in the Go loop and {javascript} µs in the JavaScript loop.',
    zh: '把 {triangles} 个三角形的网格画 {count} 份时，每画一份，Go 的循环要花 CPU {go} µs，JavaScript 的是 {javascript} µs。',
  },

  'measure.refused.large': {
    en: 'This is over 10 MB, so it was not opened. A saved result is much smaller.',
    zh: '内容超过 10 MB，所以没有打开。保存的测量结果比这小得多。',
  },
  'measure.refused.unreadable': {
    en: 'The browser could not read this file. Choose it again.',
    zh: '浏览器读不了这个文件，请重新选择。',
  },
  'measure.refused.empty': {
    en: 'This is empty, so there is nothing to open.',
    zh: '内容是空的，没有可以打开的结果。',
  },
  'measure.refused.image': {
    en: 'This is an image. Use “Download JSON” or “Copy JSON” on the other device.',
    zh: '这是一张图片。请在另一台设备上用“下载 JSON”或“复制 JSON”。',
  },
  'measure.refused.csv': {
    en: 'This is the CSV file, which is for spreadsheets. Use “Download JSON” or “Copy JSON” on the other device.',
    zh: '这是给电子表格用的 CSV 文件。请在另一台设备上用“下载 JSON”或“复制 JSON”。',
  },
  'measure.refused.foreign': {
    en: 'This is not JSON. Use “Download JSON” or “Copy JSON” on the other device.',
    zh: '这不是 JSON。请在另一台设备上用“下载 JSON”或“复制 JSON”。',
  },
  'measure.refused.otherJSON': {
    en: 'This is JSON, but it is not a result from this experiment.',
    zh: '这是 JSON，但不是本实验的测量结果。',
  },
  'measure.refused.cut': {
    en: 'This result is cut off. Copy or download all of it again. Some chat apps shorten long messages.',
    zh: '这份结果被截断了，请重新完整地复制或下载。有些聊天应用会截短很长的消息。',
  },
  'measure.refused.syntax': {
    en: 'This result was changed, and is no longer valid JSON. Copy or download it again.',
    zh: '这份结果被改动过，已经不是有效的 JSON。请重新复制或下载。',
  },
  'measure.refused.later': {
    en: 'This result is in version {version} of the format, from a later release of the Lab. Open it in that release.',
    zh: '这份结果的格式是第 {version} 版，来自更新的实验室。请用那个版本的实验室打开。',
  },
  'measure.refused.field': {
    en: 'This result is damaged: {field} is missing or has a wrong value.',
    zh: '这份结果已损坏：{field} 缺失，或者值不对。',
  },
  'measure.refused.list': {
    en: 'This result is damaged: {field} has {count} {entry|entries}, far more than a run makes.',
    zh: '这份结果已损坏：{field} 有 {count} 项，远多于一次测量会产生的数量。',
  },
};
