/** @type {import('../ui/text.js').Entries} */
export default {
  'model.pick': { en: 'Use your own model…', zh: '换成你的模型…' },
  'model.remove': { en: 'Remove', zh: '移除' },
  'model.help': {
    en: 'Pick or drop an OBJ, with its MTL and images. Nothing leaves your browser.',
    zh: '选择或拖入 OBJ，连同它的 MTL 和贴图。文件不会离开你的浏览器。',
  },
  'model.summary': {
    en: '{name} · triangles: {triangles} · sub-meshes: {meshes}, one instanced draw each',
    zh: '{name} · {triangles} 个三角形 · {meshes} 个子网格，各需一次实例化绘制',
  },
  'model.loading': { en: 'Reading the model', zh: '正在读取模型' },
  'model.cancel': { en: 'Cancel', zh: '取消' },
  'model.cancelled': { en: 'Loading was cancelled.', zh: '已取消加载。' },
  'model.dismiss': { en: 'Dismiss', zh: '知道了' },
  'model.inFile': { en: '{file}: ', zh: '{file}：' },
  'model.atLine': { en: '{file}, line {line}: ', zh: '{file} 第 {line} 行：' },

  'model.no-model': {
    en: 'There is no .obj file among these. Select the OBJ together with its MTL and images.',
    zh: '这些文件里没有 .obj。请把 OBJ 和它的 MTL、贴图一起选中。',
  },
  'model.several-models': {
    en: '{detail} is an OBJ too. Choose one at a time.',
    zh: '{detail} 也是 OBJ，请一次只选一个。',
  },
  'model.other-format': {
    en: 'this is {detail}, and only OBJ is read. Export it as Wavefront OBJ, from Blender for instance.',
    zh: '这是 {detail} 格式，而这里只读 OBJ。请用 Blender 等软件导出为 Wavefront OBJ。',
  },
  'model.archive': {
    en: 'this is a {detail} archive. Unpack it and choose the files inside.',
    zh: '这是 {detail} 压缩包，请解压后选择里面的文件。',
  },
  'model.web-page': {
    en: 'this is a web page, not a model. Download the raw file instead.',
    zh: '这是一个网页而不是模型，请下载原始文件。',
  },
  'model.not-text': {
    en: 'this is not a text file. Export it again as Wavefront OBJ, in UTF-8.',
    zh: '这不是文本文件。请重新导出为 UTF-8 编码的 Wavefront OBJ。',
  },
  'model.too-large': {
    en: 'the file is over the limit of {detail} MiB. Export a lighter model.',
    zh: '文件超过 {detail} MiB 的上限，请导出更精简的模型。',
  },
  'model.line-too-long': { en: 'the line is over the limit of {detail} MiB.', zh: '这一行超过 {detail} MiB 的上限。' },
  'model.too-many-triangles': {
    en: 'the model passes the limit of {detail} triangles. Decimate it first.',
    zh: '模型超过 {detail} 个三角形的上限，请先减面。',
  },
  'model.too-many-corners': {
    en: 'this face has more than {detail} corners. Triangulate when you export.',
    zh: '这个面的顶点超过 {detail} 个，请在导出时三角化。',
  },
  'model.too-many-materials': {
    en: 'the model uses more than {detail} materials.',
    zh: '模型使用的材质超过 {detail} 个。',
  },
  'model.too-many-files': {
    en: "The folder holds more than {detail} files. Drop just the model's own.",
    zh: '文件夹里的文件超过 {detail} 个，请只拖入模型自己的文件。',
  },
  'model.not-a-number': { en: '“{detail}” is not a number.', zh: '“{detail}”不是数字。' },
  'model.too-few-numbers': { en: '“{detail}” has too few numbers after it.', zh: '“{detail}”后面的数字不够。' },
  'model.bad-corner': {
    en: "“{detail}” is not a face's corner, such as 1, 1/2 or 1/2/3.",
    zh: '“{detail}”不是合法的面顶点，应形如 1、1/2 或 1/2/3。',
  },
  'model.index-out-of-range': {
    en: 'the index is out of range: there is no “{detail}”.',
    zh: '索引越界：不存在“{detail}”。',
  },
  'model.outside-material': { en: '“{detail}” comes before any newmtl.', zh: '“{detail}”出现在 newmtl 之前。' },
  'model.no-faces': {
    en: 'there are no faces, so nothing can be drawn. Export a mesh, not points or lines.',
    zh: '文件里没有面，无法绘制。请导出网格，而不是点或线。',
  },
  'model.no-size': { en: 'all its faces lie at one point.', zh: '所有面都缩在同一个点上。' },
  'model.unreadable': { en: 'it could not be read. {detail}', zh: '无法读取。{detail}' },
  'model.download': { en: 'it could not be downloaded ({detail}).', zh: '下载失败（{detail}）。' },

  'model.missing-library': {
    en: '{detail} is missing, so its materials are plain.',
    zh: '缺少 {detail}，相关材质以素色显示。',
  },
  'model.other-library': {
    en: '{detail} is used for the materials, although the OBJ does not name it.',
    zh: 'OBJ 并未引用 {detail}，但已用它作为材质库。',
  },
  'model.missing-material': {
    en: 'the material “{detail}” was not found, and is plain.',
    zh: '找不到材质“{detail}”，以素色显示。',
  },
  'model.missing-image': { en: 'the image {detail} is missing.', zh: '缺少贴图 {detail}。' },
  'model.bad-image': {
    en: 'this browser cannot decode the image. Save it as PNG or JPEG.',
    zh: '浏览器无法解码这张贴图，请另存为 PNG 或 JPEG。',
  },
  'model.lone-image': {
    en: 'no map_Kd names {detail}, but it is the only image, so it is used as the colour.',
    zh: '没有 map_Kd 引用 {detail}，但它是唯一的图片，已用作颜色贴图。',
  },
  'model.no-uv': {
    en: 'these faces have no texture coordinates, so {detail} is not used.',
    zh: '这些面没有纹理坐标，所以没有使用 {detail}。',
  },
  'model.vertex-colors': { en: 'vertex colours are not shown.', zh: '不显示顶点色。' },
  'model.short-face': { en: 'faces with fewer than three corners are skipped.', zh: '已跳过少于三个顶点的面。' },
  'model.unknown-statement': {
    en: '“{detail}” is not understood, and such lines are skipped.',
    zh: '无法识别“{detail}”，已跳过这类行。',
  },
  'model.more-warnings': { en: '{detail} more warnings are not listed.', zh: '另有 {detail} 条警告未列出。' },
};
