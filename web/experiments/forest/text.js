/** @type {import('../../ui/text.js').Entries} */
export default {
  'forest.try': {
    en: 'Choose a question, and try its switches.',
    zh: '选一个问题，再拨动它的开关。',
  },
  'forest.notice': {
    en: 'The picture, the figures and the code change with the question. “Instances” counts only the trees in view.',
    zh: '画面、数字和代码都会跟着问题变化。“实例”只算视野里的树。',
  },
  'forest.hint': { en: 'Choose a question, and try its switches.', zh: '选一个问题，再拨动它的开关。' },
  'forest.picture': {
    en: 'A forest on rolling hills, under a low sun.',
    zh: '斜阳下，起伏的山丘上有一片森林。',
  },
  'forest.choice.view.inside': { en: 'Eye level', zh: '平视' },
  'forest.setting.backdrop': { en: 'Ground and sky', zh: '地面与天空' },
  'forest.setting.impostors': { en: 'Impostors', zh: '面片替身' },
  'forest.setting.tint': { en: 'Mark impostors', zh: '标出替身' },

  'setting.question': { en: 'Question', zh: '问题' },
  'choice.question.looks': { en: 'Looks', zh: '外观' },
  'choice.question.normals': { en: 'Normals', zh: '法线' },
  'choice.question.species': { en: 'Species', zh: '树种' },
  'choice.question.edit': { en: 'Edit', zh: '增删' },
  'choice.question.leaves': { en: 'Leaves', zh: '树叶' },
  'choice.question.speed': { en: 'Speed', zh: '速度' },

  'forest.looks.question': {
    en: 'How can each tree look different in one draw?',
    zh: '同一次绘制里，怎样让每棵树都不一样？',
  },
  'forest.looks.answer': {
    en: 'Make each thing that differs an attribute with divisor 1. A draw cannot switch textures, but each instance can choose a layer of a texture array. The shader computes the wind from time and position, so the trees move without any upload.',
    zh: '凡是要不一样的，都做成一个 divisor 为 1 的顶点属性。一次绘制中不能换纹理，但每个实例可以指定纹理数组的某一层。风由着色器根据时间和位置算出，所以树在动，却什么也不用上传。',
  },
  'setting.colors': { en: 'Colours', zh: '逐实例颜色' },
  'setting.layers': { en: 'Texture layers', zh: '纹理层' },
  'setting.wind': { en: 'Wind', zh: '风' },
  'forest.figure.treeBytes': { en: 'Data per tree', zh: '每棵树的数据' },
  'forest.figure.layers': { en: 'Layers in use', zh: '用到的纹理层' },
  'forest.figure.frameUpload': { en: 'Uploaded this frame', zh: '本帧上传' },
  'forest.remark.ownLayers': {
    en: 'Your model keeps its own images, so it has no layers to choose from.',
    zh: '你的模型使用自己的贴图，没有纹理层可选。',
  },

  'forest.normals.question': {
    en: 'Why is the lighting wrong on stretched trees?',
    zh: '树被拉伸后，光照为什么不对？',
  },
  'forest.normals.answer': {
    en: 'A taller tree has steeper sides, so its normals should be more horizontal. `mat3(model)` tilts them up or down instead, and the sunny side gets darker. Normals need the inverse transpose. If there is only rotation and scale, just divide by the scale. Without stretching, both sides match.',
    zh: '树变高，侧面变陡，法线本该更接近水平；`mat3(model)` 却把它们拉向上下，向阳面就暗了。法线要用逆转置矩阵；只有旋转和缩放时，除以缩放即可。不拉伸时，两边完全一样。',
  },
  'setting.stretch': { en: 'Stretch the trees', zh: '拉伸树木' },
  'forest.wrongPane': { en: '✗ `mat3(model)`', zh: '✗ `mat3(model)`' },
  'forest.rightPane': { en: '✓ Inverse transpose', zh: '✓ 逆转置矩阵' },
  'forest.figure.stretch': { en: 'Vertical stretch', zh: '纵向拉伸' },
  'forest.figure.normalError': { en: 'Largest normal error', zh: '法线最大偏差' },

  'forest.species.question': { en: 'What about different meshes?', zh: '网格不一样怎么办？' },
  'forest.species.answer': {
    en: 'An instanced draw repeats one mesh, so each species needs its own draw. A few draws cost very little. Meshes that share a buffer and a material can go in one `WEBGL_multi_draw` call, which gives the same picture. OpenGL 4.3 has `glMultiDrawElementsIndirect` for this.',
    zh: '一次实例化绘制只能重复一个网格，所以每个树种画一次，这几次 Draw Call 几乎没有开销。共用缓冲和材质的网格还能合成一次 `WEBGL_multi_draw` 调用，画面不变。OpenGL 4.3 里对应的是 `glMultiDrawElementsIndirect`。',
  },
  'setting.multidraw': { en: 'One multi-draw', zh: '合成一次多重绘制' },
  'forest.figure.meshDraws': { en: 'Draw calls for meshes', zh: '网格的 Draw Call' },
  'forest.figure.meshes': { en: 'Drawn as meshes', zh: '画成网格' },
  'forest.remark.missing': {
    en: 'This browser has no WEBGL_multi_draw, so each species still needs its own draw.',
    zh: '这个浏览器没有 WEBGL_multi_draw，所以仍然每个树种画一次。',
  },
  'forest.remark.inspected': {
    en: '“Look inside” follows one draw at a time, so each species has its own draw while it is open.',
    zh: '“看看内部”要逐次跟踪绘制，所以这期间每个树种仍各画一次。',
  },
  'forest.remark.ownSpecies': {
    en: 'Your model is the only species. Each of its materials needs its own draw, and a multi-draw cannot merge those.',
    zh: '你的模型是唯一的树种。它的每种材质各画一次，多重绘制合并不了。',
  },
  'forest.remark.noMeshes': {
    en: 'From here every tree is an impostor (a flat picture). Choose “Eye level” to see meshes.',
    zh: '从这里看，每棵树都是替身（一张平面图片）。切到“平视”才有网格。',
  },

  'forest.edit.question': { en: 'How do I pick, add or remove one?', zh: '怎样选中、添加或删除一棵树？' },
  'forest.edit.answer': {
    en: 'The CPU keeps a copy of the instances, and a ray from the camera finds the one under the pointer. Their order does not matter. To remove one, move the last instance into its slot, upload only that one, and draw one fewer. To add one, write it at the end.',
    zh: 'CPU 留一份实例数据，从相机发出一条射线，就能找到指针下的那棵。实例的顺序无关紧要：删除时把最后一个挪进空位，只上传这一个，再少画一个；添加时写到末尾即可。',
  },
  'forest.invitation': { en: 'Click a tree to cut it, or the ground to plant', zh: '点树砍掉，点地面种一棵' },
  'setting.upload': { en: 'Upload', zh: '上传' },
  'choice.upload.one': { en: 'One', zh: '一个' },
  'choice.upload.all': { en: 'All', zh: '全部' },
  'forest.fell': { en: 'Cut', zh: '砍一棵' },
  'forest.plant': { en: 'Plant', zh: '种一棵' },
  'forest.regrow': { en: 'Reset', zh: '复原' },
  'forest.restore': { en: 'Undo reset', zh: '撤销复原' },
  'forest.figure.standing': { en: 'Trees', zh: '树的总数' },
  'forest.figure.editUpload': { en: 'Uploaded for the last change', zh: '上次改动上传了' },
  'forest.remark.felled': {
    en: 'Instance {from} of this species moved into the empty slot {slot}.',
    zh: '同一树种的实例 {from} 挪进了 {slot} 号空位。',
  },
  'forest.remark.felledLast': {
    en: 'Instance {from} was the last of its species, so nothing had to move.',
    zh: '实例 {from} 本来就是这个树种的最后一个，不用挪动。',
  },
  'forest.remark.planted': {
    en: 'Instance {slot} was added at the end of its species.',
    zh: '在这个树种的末尾添加了实例 {slot}。',
  },
  'forest.remark.missed': {
    en: 'There is no tree to cut there, and no ground to plant on.',
    zh: '那里没有可砍的树，也没有可种的地。',
  },
  'forest.remark.reset': { en: 'The forest is back to how it started.', zh: '森林恢复了最初的样子。' },
  'forest.remark.restored': { en: 'Your changes are back.', zh: '你的改动都回来了。' },
  'forest.selects.fetch': {
    en: 'While Fetch is open, a click selects a tree. Close it to cut or plant by clicking.',
    zh: '“读取”打开时，点击是选中一棵树。关掉它，才能点击砍树或种树。',
  },
  'forest.selects.array': {
    en: 'While Vertex array is open, a click selects a tree. Close it to cut or plant by clicking.',
    zh: '“顶点数组”打开时，点击是选中一棵树。关掉它，才能点击砍树或种树。',
  },
  'forest.remark.full': {
    en: 'The buffer has room for only {most} {change|changes}. Press Reset before you make more.',
    zh: '缓冲只为 {most} 次改动留了空间，复原后才能继续。',
  },

  'forest.leaves.question': { en: 'Why do leaves look wrong when blended?', zh: '树叶用混合来画，为什么不对？' },
  'forest.leaves.answer': {
    en: 'Blending works only from back to front, and an instanced draw does not sort. The transparent part of a leaf’s quad also writes depth, and hides the leaves behind it. “Cut out” drops those pixels with `discard`, so any order works.',
    zh: '混合只有从远到近画才正确，而实例化绘制不会排序。面片上透明的部分也会写入深度，挡住后面的树叶。镂空则用 `discard` 丢掉这些像素，顺序就无所谓了。',
  },
  'setting.leaves': { en: 'Leaves', zh: '树叶' },
  'choice.leaves.cutout': { en: 'Cut out', zh: '镂空' },
  'choice.leaves.blend': { en: 'Blended, unsorted', zh: '混合，不排序' },
  'forest.figure.drawn': { en: 'Trees drawn', zh: '画出的树' },
  'forest.remark.solid': {
    en: 'Your model has no cut-outs, so only its impostors change.',
    zh: '你的模型没有镂空，所以只有替身会变。',
  },

  'forest.speed.question': { en: 'How do I make it fast?', zh: '怎样画得更快？' },
  'forest.speed.answer': {
    en: 'Instancing saves draw calls, but no vertex work. Group the trees into grid cells, and skip (cull) the cells that are out of view. Then draw each distant tree as an impostor: two triangles with a picture rendered from the mesh in advance.',
    zh: '实例化省的是 Draw Call，不是顶点运算。把树按位置分块，跳过（剔除）视野之外的块；远处的树改画替身：只有两个三角形，贴上事先用网格渲染好的图。',
  },
  'forest.figure.impostors': { en: 'Drawn as impostors', zh: '画成替身' },
  'forest.figure.culled': { en: 'Culled', zh: '被剔除' },
  'forest.figure.tests': { en: 'Bounding boxes tested', zh: '检测的包围盒' },

  'forest.calls': {
    en: 'Simplified, as if all trees were in view and drawn the same way',
    zh: '简化版：假设所有树都在视野内，且画法相同',
  },
  'forest.callsApart': {
    en: 'OpenGL 3.3 has no instanced multi-draw, so it still needs these calls. Choose WebGL to see the single call.',
    zh: 'OpenGL 3.3 没有实例化的多重绘制，仍用这几次调用。切到 WebGL 可以看到合成的那一次。',
  },

  'forest.selects.diagram': {
    en: 'While Diagram is open, a click selects a tree. Close it to cut or plant by clicking.',
    zh: '“图解”打开时，点击是选中一棵树。关掉它，才能点击砍树或种树。',
  },
};
