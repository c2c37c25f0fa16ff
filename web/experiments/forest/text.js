/** @type {import('../../ui/text.js').Entries} */
export default {
  'forest.name': { en: 'Forest', zh: '森林' },
  'forest.title': { en: 'A forest, and six questions', zh: '一片森林，六个问题' },
  'forest.lead': {
    en: 'Fifty thousand trees in a handful of draws, and what comes up as soon as you put them in a game. Load a model of your own to plant that instead.',
    zh: '几次 Draw Call 画出五万棵树，再回答把它们放进游戏时马上会遇到的问题。也可以载入自己的模型，种成一片森林。',
  },
  'forest.try': {
    en: 'Choose a question, and flip its switches.',
    zh: '选一个问题，再拨动它的开关。',
  },
  'forest.notice': {
    en: 'The picture, the figures and the code follow the question. Instances counts only the trees in view.',
    zh: '画面、数字和代码都会跟着问题变化。“实例”只算视野里的树。',
  },
  'forest.hint': { en: 'Choose a question, and flip its switches.', zh: '选一个问题，再拨动它的开关。' },
  'forest.picture': {
    en: 'A forest of spruce, oak and birch on rolling hills, under a low sun.',
    zh: '斜阳下，起伏的山丘上长满云杉、橡树和白桦。',
  },
  'forest.choice.view.inside': { en: 'Eye level', zh: '平视' },
  'forest.setting.backdrop': { en: 'Ground and sky', zh: '地面与天空' },
  'forest.setting.impostors': { en: 'Impostors', zh: '面片替身' },
  'forest.setting.tint': { en: 'Show which', zh: '标出替身' },

  'setting.question': { en: 'Question', zh: '问题' },
  'choice.question.looks': { en: 'Looks', zh: '外观' },
  'choice.question.normals': { en: 'Normals', zh: '法线' },
  'choice.question.species': { en: 'Species', zh: '树种' },
  'choice.question.edit': { en: 'Edit', zh: '增删' },
  'choice.question.leaves': { en: 'Leaves', zh: '树叶' },
  'choice.question.speed': { en: 'Speed', zh: '速度' },

  'forest.looks.question': {
    en: 'How does each look different in one draw?',
    zh: '同一次绘制里，怎样让每棵树都不一样？',
  },
  'forest.looks.answer': {
    en: 'Whatever differs is one more attribute with divisor 1. A draw cannot change textures, but each instance can name a layer of a texture array. The wind is a function of the time and the place, so the trees move with nothing uploaded.',
    zh: '凡是要不一样的，都做成一个 divisor 为 1 的顶点属性。一次绘制中不能换纹理，但每个实例可以指定纹理数组的某一层。风只是时间和位置的函数，所以树在动，却什么也不用上传。',
  },
  'setting.colors': { en: 'Colours', zh: '逐实例颜色' },
  'setting.layers': { en: 'Texture layers', zh: '纹理层' },
  'setting.wind': { en: 'Wind', zh: '风' },
  'forest.figure.treeBytes': { en: 'A tree', zh: '每棵树' },
  'forest.figure.layers': { en: 'Layers in use', zh: '用到的纹理层' },
  'forest.figure.frameUpload': { en: 'Uploaded this frame', zh: '本帧上传' },
  'forest.remark.ownLayers': {
    en: 'Your model keeps its own images, so it has no layers to choose from.',
    zh: '你的模型使用自己的贴图，没有纹理层可选。',
  },

  'forest.normals.question': {
    en: 'Why is the lighting wrong when they are stretched?',
    zh: '树被拉伸后，光照为什么不对？',
  },
  'forest.normals.answer': {
    en: 'A taller tree has steeper sides, so its normals should level out. `mat3(model)` tips them up or down instead, and the sunny side goes dull. Normals need the inverse transpose. For a rotation and a scale, just divide by the scale. Without stretching, the two agree.',
    zh: '树变高，侧面变陡，法线本该更接近水平；`mat3(model)` 却把它们拉向上下，向阳面就暗了。法线要用逆转置矩阵；只有旋转和缩放时，除以缩放即可。不拉伸时，两边完全一样。',
  },
  'setting.stretch': { en: 'Stretch the trees', zh: '拉伸树木' },
  'forest.wrongPane': { en: '✗ `mat3(model)`', zh: '✗ `mat3(model)`' },
  'forest.rightPane': { en: '✓ Inverse transpose', zh: '✓ 逆转置矩阵' },
  'forest.figure.stretch': { en: 'Height for width', zh: '高宽比变为' },
  'forest.figure.normalError': { en: 'Worst error of a normal', zh: '法线最大偏差' },

  'forest.species.question': { en: 'What about different meshes?', zh: '网格不一样怎么办？' },
  'forest.species.answer': {
    en: 'An instanced draw repeats one mesh, so each species takes a draw, and a few draws cost next to nothing. Meshes that share a buffer and a material can go in one `WEBGL_multi_draw` call, for the same picture. OpenGL 4.3 has `glMultiDrawElementsIndirect` for this.',
    zh: '一次实例化绘制只能重复一个网格，所以每个树种画一次，这几次 Draw Call 几乎没有开销。共用缓冲和材质的网格还能合成一次 `WEBGL_multi_draw` 调用，画面不变。OpenGL 4.3 里对应的是 `glMultiDrawElementsIndirect`。',
  },
  'setting.multidraw': { en: 'One multi-draw', zh: '合成一次多重绘制' },
  'forest.figure.meshDraws': { en: 'Draw calls for meshes', zh: '网格的 Draw Call' },
  'forest.figure.meshes': { en: 'As meshes', zh: '画成网格' },
  'forest.remark.missing': {
    en: 'This browser has no WEBGL_multi_draw, so each species still takes a draw.',
    zh: '这个浏览器没有 WEBGL_multi_draw，所以仍然每个树种画一次。',
  },
  'forest.remark.inspected': {
    en: 'Look inside follows one draw at a time, so each species takes a draw while it is open.',
    zh: '“看看内部”要逐次跟踪绘制，所以这期间每个树种仍各画一次。',
  },
  'forest.remark.ownSpecies': {
    en: 'Your model is the only species. Each of its materials takes a draw, which a multi-draw cannot merge.',
    zh: '你的模型是唯一的树种。它的每种材质各画一次，多重绘制合并不了。',
  },
  'forest.remark.noMeshes': {
    en: 'From here every tree is an impostor. Go to eye level to see meshes.',
    zh: '从这里看，每棵树都是替身。切到“平视”才有网格。',
  },

  'forest.edit.question': { en: 'How do I pick, add or remove one?', zh: '怎样选中、添加或删除一棵树？' },
  'forest.edit.answer': {
    en: 'The CPU keeps a copy of the instances, and a ray from the eye finds the one under the pointer. Their order does not matter: to remove one, move the last into the gap, upload that one, and draw one fewer. To add one, write it at the end.',
    zh: 'CPU 留一份实例数据，从眼睛发出一条射线，就能找到指针下的那棵。实例的顺序无关紧要：删除时把最后一个挪进空位，只上传这一个，再少画一个；添加时写到末尾即可。',
  },
  'forest.invitation': { en: 'Click a tree to fell it, the ground to plant', zh: '点树砍掉，点地面种一棵' },
  'setting.upload': { en: 'Upload', zh: '上传' },
  'choice.upload.one': { en: 'One', zh: '一个' },
  'choice.upload.all': { en: 'All', zh: '全部' },
  'forest.fell': { en: 'Fell', zh: '砍一棵' },
  'forest.plant': { en: 'Plant', zh: '种一棵' },
  'forest.regrow': { en: 'Reset', zh: '复原' },
  'forest.figure.standing': { en: 'Trees', zh: '树的总数' },
  'forest.figure.editUpload': { en: 'Uploaded for the last change', zh: '上次改动上传了' },
  'forest.remark.felled': {
    en: 'Instance {from} of its species moved into the gap at {slot}.',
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
  'forest.remark.missed': { en: 'Nothing was there to fell or plant on.', zh: '那里没有可砍的树，也没有可种的地。' },
  'forest.remark.full': {
    en: 'The buffer has room for {most} changes. Reset to make more.',
    zh: '缓冲只为 {most} 次改动留了空间，复原后才能继续。',
  },

  'forest.leaves.question': { en: 'Why do leaves look wrong when blended?', zh: '树叶用混合来画，为什么不对？' },
  'forest.leaves.answer': {
    en: 'Blending is right only from back to front, and an instanced draw sorts nothing. The clear part of a card writes depth too, and hides the leaves behind it. A cut-out `discard`s those pixels, so any order is right.',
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
    en: 'Instancing saves draw calls but no vertex work. Keep the trees in cells, and skip the cells that are out of view. Then draw each distant tree as two triangles, with a picture that the GPU baked from the mesh.',
    zh: '实例化省的是 Draw Call，不是顶点运算。把树按位置分块，跳过视野之外的块；远处的树只画两个三角形，贴上 GPU 事先用网格烘焙好的图。',
  },
  'forest.figure.impostors': { en: 'As impostors', zh: '画成替身' },
  'forest.figure.culled': { en: 'Culled', zh: '被剔除' },
  'forest.figure.tests': { en: 'Boxes tested', zh: '检测的包围盒' },

  'forest.calls': {
    en: 'Simplified: as if every tree were in view, and drawn one way',
    zh: '简化版：假设所有树都在视野内，且画法相同',
  },
  'forest.callsApart': {
    en: 'OpenGL 3.3 has no instanced multi-draw, and keeps these calls. Choose WebGL to see the one.',
    zh: 'OpenGL 3.3 没有实例化的多重绘制，仍用这几次调用。切到 WebGL 可以看到合成的那一次。',
  },
};
