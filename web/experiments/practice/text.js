/** @type {import('../../ui/text.js').Entries} */
export default {
  'practice.try': {
    en: 'Make the two pictures the same, and press Check. If you are stuck, click your picture to see which bytes a vertex read.',
    zh: '让两边的画面一致，再点“检查”。卡住了就点一下自己的画面，看看顶点到底读了哪些字节。',
  },
  'practice.notice': {
    en: 'Your answer is also tested with other data, and its draw calls and uploads are counted. Any correct solution passes.',
    zh: '答案还会换几组数据再试，Draw Call 和上传量也会统计。只要做对，怎么写都能通过。',
  },
  'practice.hint': { en: 'Make the right picture match the left.', zh: '让右边的画面和左边一样。' },
  'practice.picture': {
    en: 'Two pictures: the goal of the task on the left, and what your code draws on the right.',
    zh: '两幅画面：左边是练习的目标，右边是你的代码画出来的。',
  },
  'setting.task': { en: 'Task', zh: '练习' },

  'practice.goal': { en: 'Goal', zh: '目标' },
  'practice.yours': { en: 'Yours', zh: '你的' },
  'practice.yoursRight': { en: '✓ Yours', zh: '✓ 你的' },
  'practice.yoursEarlier': { en: 'Yours, last time it ran', zh: '你的（上次运行）' },
  'practice.editor': { en: 'Your code', zh: '你的代码' },
  'practice.given': { en: 'Given:', zh: '已提供：' },
  'practice.shader': { en: 'The vertex shader', zh: '顶点着色器' },
  'practice.check': { en: 'Check', zh: '检查' },
  'practice.next': { en: 'Next task', zh: '下一题' },
  'practice.restart': { en: 'Start over', zh: '重来' },
  'practice.earlier': { en: 'Earlier versions ({count})', zh: '之前的代码（{count}）' },
  'practice.earlierAbout': {
    en: 'Choose one to bring it back. What is in the editor now will be kept here.',
    zh: '点一份就能放回编辑器，编辑器里现在的代码会保存到这里。',
  },
  'practice.characters': { en: '{count} {character|characters}', zh: '{count} 个字符' },
  'practice.showHint': { en: 'Hint', zh: '提示' },
  'practice.showSolution': { en: 'Solution', zh: '看答案' },
  'practice.hideHelp': { en: 'Hide', zh: '收起' },
  'practice.use': { en: 'Put it in the editor', zh: '放进编辑器' },
  'practice.goalDraws': { en: 'goal: {draws}', zh: '目标：{draws}' },
  'practice.unstored': {
    en: 'This browser will not store your answers: its storage is full or turned off. Copy them before you reload.',
    zh: '这个浏览器没能保存答案：存储空间已满或被禁用。刷新之前请先把代码复制出来。',
  },
  'practice.held': {
    en: 'The last run of this code did not finish, so it has not been run again. Press Check to run it.',
    zh: '这段代码上次没有运行完，所以这次没有自动运行。点“检查”即可运行。',
  },

  'practice.passed': {
    en: 'Passed with {trials} {set|sets} of data. Draw calls: {draws}. Uploaded: {uploaded} {byte|bytes}.',
    zh: '通过！{trials} 组数据全部正确。Draw Call：{draws} 次，上传：{uploaded} 字节。',
  },
  'practice.interrupted': {
    en: 'The check did not finish: the task or the answer changed, or the GPU was reset.',
    zh: '检查没有完成：练习或答案变了，或者 GPU 被重置了。',
  },
  'practice.atLine': { en: 'Line {line}: {sentence}', zh: '第 {line} 行：{sentence}' },
  'practice.hidden': {
    en: 'This picture is right, but your code fails with other data, where `amount` = {amount}. {sentence}',
    zh: '眼前的画面是对的，但换一组数据（`amount` = {amount}）就不对了。{sentence}',
  },
  'practice.inSecondFrame': {
    en: 'The first frame is right, but the second turn of your render loop is not. {sentence}',
    zh: '第一帧是对的，但渲染循环转到第二圈就不对了。{sentence}',
  },
  'practice.inFirstFrame': {
    en: 'This picture is right, but the first frame is not. {sentence}',
    zh: '这幅画面是对的，但第一帧不对。{sentence}',
  },
  'practice.redeclared': {
    en: '{sentence} Your own `{name}` hides the one that this task gives. Remove your declaration.',
    zh: '{sentence}你自己声明的 `{name}` 遮住了本题提供的那个，请删掉这个声明。',
  },
  'practice.location': { en: 'location {first}', zh: 'location {first}' },
  'practice.locations': { en: 'locations {first} to {last}', zh: 'location {first} 到 {last}' },

  'practice.name.amount': {
    en: 'the number of instances; the check tries several values',
    zh: '实例数；检查时会换几个不同的值',
  },
  'practice.name.quadVAO': {
    en: 'a quad of 6 vertices, with no indices; it is already bound',
    zh: '一个方块，6 个顶点，没有索引；开始时已绑定',
  },
  'practice.name.cubeVAO': {
    en: 'a cube of 36 indices, of type `UNSIGNED_INT`; it is already bound',
    zh: '一个立方体，36 个 `UNSIGNED_INT` 索引；开始时已绑定',
  },
  'practice.name.sceneVAO': {
    en: 'a cube of 36 indices and the floor, with colours at location 1',
    zh: '立方体（36 个索引）和地板，颜色在 location 1',
  },
  'practice.name.instanceVBO': { en: 'an empty buffer', zh: '一个空缓冲' },
  'practice.name.buffer': { en: 'an empty buffer', zh: '一个空缓冲' },
  'practice.name.rock': {
    en: 'a model. Each of `rock.meshes` has a `VAO`, a `VBO`, and `indices` of type `UNSIGNED_INT`.',
    zh: '一个模型。`rock.meshes` 的每一项都有 `VAO`、`VBO` 和 `UNSIGNED_INT` 类型的 `indices`。',
  },
  'practice.name.translations.cpp': { en: '`glm::vec2[amount]`, the offsets', zh: '`glm::vec2[amount]`，偏移量' },
  'practice.name.translations.webgl': {
    en: 'a `Float32Array` with 2 floats for each quad',
    zh: '`Float32Array`，每个方块 2 个 float',
  },
  'practice.name.modelMatrices.cpp': {
    en: 'a `glm::mat4*` that points at `amount` model matrices',
    zh: '`glm::mat4*` 指针，指向 `amount` 个模型矩阵',
  },
  'practice.name.modelMatrices.webgl': {
    en: 'a `Float32Array` with 16 floats for each instance',
    zh: '`Float32Array`，每个实例 16 个 float',
  },
  'practice.name.instances.cpp': {
    en: '`Instance[amount]`: a `color` and a `model` in each',
    zh: '`Instance[amount]`，每项有 `color` 和 `model`',
  },
  'practice.name.instances.webgl': {
    en: 'a `Float32Array`: each cube has 3 floats for its colour, then 16 for its matrix',
    zh: '`Float32Array`：每个立方体先是 3 个 float 的颜色，再是 16 个 float 的矩阵',
  },
  'practice.name.positions.cpp': {
    en: '`glm::vec3[amount]`, the positions of the cubes',
    zh: '`glm::vec3[amount]`，立方体的位置',
  },
  'practice.name.positions.webgl': {
    en: 'a `Float32Array` with x, y and z for each cube',
    zh: '`Float32Array`，每个立方体的 x、y、z',
  },
  'practice.name.sizes': { en: 'a float for each cube', zh: '每个立方体一个 float' },
  'practice.name.columns': { en: 'the number of quads in a row', zh: '每行有几个方块' },
  'practice.name.first': { en: 'the first instance that moved', zh: '第一个移动了的实例' },
  'practice.name.moved': {
    en: 'how many instances moved, starting at `first`',
    zh: '从 `first` 开始，一共有几个实例移动了',
  },
  'practice.name.shader': {
    en: 'the shader program for the instances. It is in use, with `view` and `projection` set.',
    zh: '画实例用的着色器程序，已启用，`view` 和 `projection` 已设置。',
  },
  'practice.name.floorShader': {
    en: "the floor's program, which reads locations 0 and 1",
    zh: '画地板用的着色器程序，只读 location 0 和 1',
  },
  'practice.name.floorFirst': { en: "the first of the floor's 6 vertices", zh: '地板 6 个顶点中的第一个' },
};
