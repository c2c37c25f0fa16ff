// What Practice does not run, although a compiler may.

/** @type {import('../../ui/text.js').Entries} */
export default {
  'problem.unreadable': {
    en: 'Practice cannot read `{found}` here. Check the line for a typing mistake.',
    zh: '练习读不懂这里的 `{found}`，请检查这一行有没有打错。',
  },
  'problem.unsupported': { en: 'Practice does not run {what}.', zh: '练习不能运行{what}。' },
  'problem.unknownType': { en: 'Practice does not know the type `{name}`.', zh: '练习不认识类型 `{name}`。' },
  'problem.notNumber': { en: 'Practice can only work with a number here.', zh: '练习在这里只能处理数。' },
  'problem.notArray': { en: 'Practice can only work with an array here.', zh: '练习在这里只能处理数组。' },
  'problem.notAssignable': {
    en: 'Practice cannot change this value, or take its address.',
    zh: '练习不能修改这个值，也不能取它的地址。',
  },
  'problem.readsFloats': {
    en: 'This reads the data as `{name}`. Practice reads it only as floats, vectors, matrices and structs of those.',
    zh: '这里把数据当作 `{name}` 来读。练习只能按 float、向量、矩阵或由它们组成的结构体来读。',
  },
  'problem.shaderWord': {
    en: 'Practice does not run `{found}` in a shader. It cannot stop a slow shader on the GPU, so a shader may have no loops, long arrays, structs or macros, and only a few functions.',
    zh: '练习不能运行着色器里的 `{found}`。太慢的着色器一旦在 GPU 上运行就无法中止，所以着色器不能有循环、很长的数组、结构体和宏，函数也不能多。',
  },
  'problem.shaderNewer': {
    en: 'The browser’s compiler knows about as much as GLSL 330, and this shader is for {found}. It says: `{log}`.',
    zh: '浏览器的编译器大致只支持到 GLSL 330，而这个着色器是为 {found} 写的。它说：`{log}`。',
  },
  'problem.shaderInput': {
    en: 'Practice runs only inputs that are declared one by one, as a `float`, a `vec` or a `mat`, at locations 0 to 15.',
    zh: '练习只能运行逐个声明的输入，类型为 `float`、`vec` 或 `mat`，location 取 0 到 15。',
  },

  'practice.mayBeRight': {
    en: '{sentence} If your compiler accepts the code, it may well be right. “Your program” can check it there.',
    zh: '{sentence}如果你的编译器接受这段代码，它很可能是对的，可以用“你的程序”来检查。',
  },
  'practice.needsWebGL2': {
    en: '{sentence} The code may well be right. In WebGL2, the instancing calls belong to `gl` itself, with no `ANGLE` in their names. “Your program” can check a page that uses WebGL2.',
    zh: '{sentence}这段代码很可能是对的。在 WebGL2 里，实例化调用直接属于 `gl`，名字里没有 `ANGLE`。“你的程序”可以检查使用 WebGL2 的页面。',
  },
  'practice.toOwn': { en: 'Open “Your program”', zh: '打开“你的程序”' },
  'practice.construct': { en: '{construct} (`{found}`)', zh: '{construct}（`{found}`）' },
  'practice.word': { en: '`{found}`', zh: ' `{found}`' },

  'practice.construct.method': { en: 'a member function or a constructor', zh: '成员函数或构造函数' },
  'practice.construct.field': {
    en: 'a struct member that has a default value, or is not made of floats',
    zh: '带默认值、或者不是由 float 组成的结构体成员',
  },
  'practice.construct.length': {
    en: 'an inner array or a `std::array` whose length is not a plain number',
    zh: '长度不是直接写出的数字的内层数组或 `std::array`',
  },
  'practice.construct.braces': {
    en: 'an initialiser that leaves its inner braces out',
    zh: '省略了内层花括号的初始化',
  },
  'practice.construct.overload': { en: 'two functions of one name', zh: '同名的两个函数' },
  'practice.construct.extension': { en: 'GLM’s extension with no matrix argument', zh: '不带矩阵参数的 GLM 扩展函数' },
  'practice.construct.integers': { en: 'data that is not in an array of floats', zh: '不在 float 数组里的数据' },
  'practice.construct.global': {
    en: 'a uniform with an initial value, or a global variable that is computed',
    zh: '带初始值的 uniform，或者需要计算的全局变量',
  },
  'practice.construct.directState': { en: 'direct state access', zh: '直接状态访问（DSA）' },
  'practice.construct.mapped': { en: 'mapped buffers or buffer storage', zh: '缓冲映射或不可变存储' },
  'practice.construct.webgl1': { en: 'extensions such as WebGL 1’s instancing', zh: '扩展，例如 WebGL 1 的实例化扩展' },
  'practice.construct.baseInstance': {
    en: 'a draw with a base instance or a base vertex',
    zh: '带 base instance 或 base vertex 的绘制',
  },
  'practice.construct.integerAttribute': { en: 'integer attributes', zh: '整数顶点属性' },
  'practice.construct.bindingPoints': {
    en: 'separate attribute formats and binding points',
    zh: '分离的顶点格式和绑定点',
  },
};
