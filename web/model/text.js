/** @type {import('../ui/text.js').Entries} */
export default {
  'model.pick': { en: 'Use your own model…', zh: '换成你的模型…' },
  'model.pickFolder': { en: 'Folder…', zh: '文件夹…' },
  'model.remove': { en: 'Remove', zh: '移除' },
  'model.help': {
    en: 'Pick or drop a GLB, glTF or OBJ, with the files that it refers to. Nothing leaves your browser.',
    zh: '选择或拖入 GLB、glTF 或 OBJ，连同它引用的文件。文件不会离开你的浏览器。',
  },
  'model.summary': {
    en: '{name} · triangles: {triangles} · sub-meshes: {meshes}, one instanced draw each',
    zh: '{name} · {triangles} 个三角形 · {meshes} 个子网格，各需一次实例化绘制',
  },
  'model.up': { en: 'Up axis', zh: '向上的轴' },
  'model.encoding': { en: 'Text encoding', zh: '文本编码' },
  'model.encoding.gbk': { en: 'GBK (Simplified Chinese)', zh: 'GBK（简体中文）' },
  'model.encoding.big5': { en: 'Big5 (Traditional Chinese)', zh: 'Big5（繁体中文）' },
  'model.encoding.shift_jis': { en: 'Shift_JIS (Japanese)', zh: 'Shift_JIS（日文）' },
  'model.encoding.euc-kr': { en: 'EUC-KR (Korean)', zh: 'EUC-KR（韩文）' },
  'model.encoding.windows-1252': { en: 'Windows-1252 (Western)', zh: 'Windows-1252（西欧）' },
  'model.encoding.windows-1251': { en: 'Windows-1251 (Cyrillic)', zh: 'Windows-1251（西里尔）' },
  'model.loading': { en: 'Reading the model', zh: '正在读取模型' },
  'model.cancel': { en: 'Cancel', zh: '取消' },
  'model.cancelled': { en: 'Loading was cancelled.', zh: '已取消加载。' },
  'model.dismiss': { en: 'Dismiss', zh: '知道了' },
  'model.inFile': { en: '{file}: ', zh: '{file}：' },
  'model.atLine': { en: '{file}, line {line}: ', zh: '{file} 第 {line} 行：' },

  'model.no-model': {
    en: 'There is no .glb, .gltf or .obj file among these. Select the model together with the files that it refers to.',
    zh: '这些文件里没有 .glb、.gltf 或 .obj。请把模型和它引用的文件一起选中。',
  },
  'model.several-models': {
    en: '{detail} is a model too. Choose one at a time.',
    zh: '{detail} 也是模型，请一次只选一个。',
  },
  'model.other-format': {
    en: 'this is {detail}, and only GLB, glTF and OBJ are read. Export it as GLB, from Blender for instance.',
    zh: '这是 {detail} 格式，而这里只读 GLB、glTF 和 OBJ。请用 Blender 等软件导出为 GLB。',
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
    en: 'this is binary data, not a text file. Export it again as GLB, or as OBJ in UTF-8.',
    zh: '这是二进制数据，不是文本文件。请重新导出为 GLB，或 UTF-8 编码的 OBJ。',
  },
  'model.lfs-pointer': {
    en: 'this is a Git LFS pointer, not the file itself. Run “git lfs pull”, or download the raw file.',
    zh: '这是 Git LFS 指针，不是文件本身。请运行“git lfs pull”，或下载原始文件。',
  },
  'model.material-library': {
    en: 'this is an MTL, which has materials and no faces. Choose the OBJ that goes with it.',
    zh: '这是 MTL，只有材质没有面。请选择与它配套的 OBJ。',
  },
  'model.not-a-model': {
    en: 'this is not an OBJ or a glTF. It begins “{detail}”.',
    zh: '这不是 OBJ，也不是 glTF。文件开头是“{detail}”。',
  },
  'model.empty-file': { en: 'the file is empty.', zh: '文件是空的。' },
  'model.unknown-axis': {
    en: '“{detail}” is not an up axis. Give y, z, x, -y, -z or -x.',
    zh: '“{detail}”不是坐标轴，向上的轴应为 y、z、x、-y、-z 或 -x。',
  },
  'model.unknown-encoding': {
    en: '“{detail}” is not an encoding that this browser knows, such as utf-8 or gbk.',
    zh: '浏览器不认识“{detail}”这种编码，应形如 utf-8 或 gbk。',
  },
  'model.too-large': {
    en: 'the file is over the limit of {detail} MiB. Export a smaller model.',
    zh: '文件超过 {detail} MiB 的上限，请导出更精简的模型。',
  },
  'model.too-large-together': {
    en: "with this file, the model's files total more than the limit of {detail} MiB.",
    zh: '加上这个文件，模型的文件合计超过 {detail} MiB 的上限。',
  },
  'model.line-too-long': { en: 'the line is over the limit of {detail} MiB.', zh: '这一行超过 {detail} MiB 的上限。' },
  'model.too-many-triangles': {
    en: 'the model is over the limit of {detail} {triangle|triangles}. Simplify (decimate) it first.',
    zh: '模型超过 {detail} 个三角形的上限，请先减面。',
  },
  'model.too-many-corners': {
    en: 'this face has more than {detail} {corner|corners}. Triangulate when you export.',
    zh: '这个面的顶点超过 {detail} 个，请在导出时三角化。',
  },
  'model.too-many-materials': {
    en: 'the model uses more than {detail} {material|materials}.',
    zh: '模型使用的材质超过 {detail} 个。',
  },
  'model.too-many-files': {
    en: 'There are more than {detail} {file|files}. Choose only the files that belong to the model.',
    zh: '文件超过 {detail} 个，请只选模型自己的文件。',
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
  'model.cut-in-face': {
    en: 'the file is cut off in the middle of a face. Download or export it again.',
    zh: '文件在一个面的中间被截断了，请重新下载或导出。',
  },
  'model.no-faces': {
    en: 'there are no faces, so nothing can be drawn. Export a mesh, not points or lines.',
    zh: '文件里没有面，无法绘制。请导出网格，而不是点或线。',
  },
  'model.no-size': { en: 'all its faces lie at one point.', zh: '所有面都缩在同一个点上。' },
  'model.no-area': { en: 'its faces have no area: each lies along a line.', zh: '所有面都退化成了线，没有面积。' },
  'model.bad-json': { en: 'the JSON is broken or cut off ({detail}).', zh: 'JSON 已损坏或被截断（{detail}）。' },
  'model.other-version': {
    en: 'this is glTF version “{detail}”, and only 2.0 is read. Export it again.',
    zh: '这是“{detail}”版的 glTF，而这里只读 2.0。请重新导出。',
  },
  'model.compressed': {
    en: 'the mesh is compressed with {detail}, which the Lab cannot read. Export it without compression: in Blender, untick Compression; in gltfpack, leave out -c and -cc.',
    zh: '网格使用了 {detail} 压缩，这里无法读取。请不加压缩重新导出：Blender 里取消勾选“压缩”，gltfpack 不要加 -c 或 -cc。',
  },
  'model.compressed-images': {
    en: 'the images are KTX2 (Basis Universal), which the Lab cannot read. Export it with PNG, JPEG or WebP images: in gltfpack, leave out -tc.',
    zh: '贴图是 KTX2（Basis Universal）格式，这里无法读取。请改用 PNG、JPEG 或 WebP 贴图导出：gltfpack 不要加 -tc。',
  },
  'model.unknown-extension': {
    en: 'it requires the extension {detail}, which the Lab does not support. Export it without that.',
    zh: '它需要 {detail} 扩展，这里无法读取。请去掉该扩展后重新导出。',
  },
  'model.missing-buffer': {
    en: '{detail} is missing, and the mesh is in it. Choose the two files together, or their folder.',
    zh: '缺少 {detail}，网格数据就在其中。请把两个文件一起提供，或选择它们的文件夹。',
  },
  'model.cut-short': {
    en: 'the file is cut off, {detail} {byte|bytes} before its end. Download or export it again.',
    zh: '文件被截断，少了 {detail} 字节。请重新下载或导出。',
  },
  'model.bad-value': {
    en: 'the file is damaged: {detail} is missing or not valid.',
    zh: '文件已损坏：{detail} 缺失或无效。',
  },
  'model.out-of-bounds': {
    en: 'the file is damaged: {detail} {point|points} past the end of the data.',
    zh: '文件已损坏：{detail} 超出了数据的范围。',
  },
  'model.node-cycle': {
    en: 'the file is damaged: {detail} is in a cycle of nodes, or has two parents.',
    zh: '文件已损坏：{detail} 处在节点的循环里，或有两个父节点。',
  },
  'model.too-many-entries': {
    en: 'one of its lists, such as its nodes or buffers, is over the limit of {detail} {entry|entries}. Join its meshes first.',
    zh: '它的某个列表（如节点或缓冲）超过 {detail} 项的上限，请先合并网格。',
  },
  'model.unreadable': { en: 'it could not be read. {detail}', zh: '无法读取。{detail}' },
  'model.download': { en: 'it could not be downloaded ({detail}).', zh: '下载失败（{detail}）。' },

  'model.missing-library': {
    en: '{detail} is missing, so its materials are drawn in a plain colour.',
    zh: '缺少 {detail}，相关材质以素色显示。',
  },
  'model.other-library': {
    en: '{detail} is used for the materials, although the OBJ does not refer to it.',
    zh: 'OBJ 并未引用 {detail}，但已用它作为材质库。',
  },
  'model.missing-material': {
    en: 'the material “{detail}” was not found, so it is drawn in a plain colour.',
    zh: '找不到材质“{detail}”，以素色显示。',
  },
  'model.missing-image': { en: 'the image {detail} is missing.', zh: '缺少贴图 {detail}。' },
  'model.other-model': {
    en: 'this model was not read. The Lab read {detail}, since it takes one model at a time.',
    zh: '没有读取这个模型。实验室一次只能读一个模型，读的是 {detail}。',
  },
  'model.glass': {
    en: 'glass is only approximated: the Lab draws one pixel in four, so that you can see what is inside.',
    zh: '玻璃只是近似的效果：实验室每四个像素只画一个，让里面的东西透出来。',
  },
  'model.animated': {
    en: 'the animation is not played. The model is shown at rest.',
    zh: '动画不会播放，显示的是模型静止时的样子。',
  },
  'model.bad-image': {
    en: 'this browser cannot decode the image. Save it as PNG or JPEG.',
    zh: '浏览器无法解码这张贴图，请另存为 PNG 或 JPEG。',
  },
  'model.namesake': {
    en: '{detail} has the same name as another file, so the Lab cannot tell which to use. Pick or drop the whole folder.',
    zh: '{detail} 与另一个同名文件无法区分，请选择或拖入整个文件夹。',
  },
  'model.wrong-encoding': {
    en: 'this name is not {detail} text, so materials or images may be mixed up. Choose the text encoding.',
    zh: '这个名称不是 {detail} 文本，材质或贴图可能对不上。请选择文本编码。',
  },
  'model.lone-image': {
    en: 'no map_Kd refers to {detail}, but it is the only image, so it is used as the colour texture.',
    zh: '没有 map_Kd 引用 {detail}，但它是唯一的图片，已用作颜色贴图。',
  },
  'model.no-uv': {
    en: 'these faces have no texture coordinates, so {detail} is not used.',
    zh: '这些面没有纹理坐标，所以没有使用 {detail}。',
  },
  'model.short-face': { en: 'faces with fewer than three corners are skipped.', zh: '已跳过少于三个顶点的面。' },
  'model.unknown-statement': {
    en: '“{detail}” is not understood, and such lines are skipped.',
    zh: '无法识别“{detail}”，已跳过这类行。',
  },
  'model.more-warnings': {
    en: '{detail} more {warning is|warnings are} not listed.',
    zh: '另有 {detail} 条警告未列出。',
  },
};
