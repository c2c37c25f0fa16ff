// Why a text could not be run.

/** @type {import('../../ui/text.js').Entries} */
export default {
  'problem.empty': { en: 'There is no code yet.', zh: '还没有写代码。' },
  'problem.tooLong': { en: 'An answer may have {most} characters at most.', zh: '答案最多 {most} 个字符。' },
  'problem.fullWidth': {
    en: '`{found}` is full-width or typographic punctuation. Switch to English input and type `{wanted}` instead.',
    zh: '`{found}` 是全角（中文）标点。请切换到英文输入，改成 `{wanted}`。',
  },
  'problem.unexpected': { en: '`{found}` is not expected here.', zh: '这里不该出现 `{found}`。' },
  'problem.expected': { en: '`{wanted}` is missing after `{found}`.', zh: '`{found}` 后面缺少 `{wanted}`。' },
  'problem.unclosed': {
    en: 'What opens here is never closed with `{wanted}`.',
    zh: '从这里开始的内容缺少结尾的 `{wanted}`。',
  },
  'problem.unfinished': { en: 'The code ends in the middle of a statement.', zh: '语句还没写完，代码就结束了。' },
  'problem.unsupported': {
    en: '`{found}` is not understood here. Variables, `if`, loops and functions are.',
    zh: '这里不支持 `{found}`。可以用变量、`if`、循环和函数。',
  },
  'problem.unknownType': { en: '`{name}` is not a type that is known here.', zh: '这里不认识类型 `{name}`。' },
  'problem.notFloats': {
    en: 'A struct may hold only floats, vectors and matrices here.',
    zh: '这里的结构体只能包含 float、向量和矩阵。',
  },
  'problem.tooDeep': {
    en: 'Brackets, blocks or calls nest too deeply. Does a function call itself for ever?',
    zh: '括号、代码块或调用嵌套太深。是不是有函数在无限递归？',
  },
  'problem.unknown': {
    en: '`{name}` is unknown. It is not declared, not given by this task, and not a GL call that the Lab runs.',
    zh: '不认识 `{name}`：它没有声明，本题没有提供，也不是实验室支持的 GL 调用。',
  },
  'problem.misspelt': {
    en: '`{name}` is unknown. Did you mean `{wanted}`?',
    zh: '不认识 `{name}`。是想写 `{wanted}` 吗？',
  },
  'problem.unset': { en: '`{name}` is used before it has a value.', zh: '`{name}` 还没有赋值就被使用了。' },
  'problem.idle': {
    en: '`{name}` alone does nothing. Are its brackets missing?',
    zh: '单独一个 `{name}` 什么也不做。是不是漏了括号？',
  },
  'problem.uncalled': {
    en: '`{name}` is defined and never called. Call it, or write its statements alone.',
    zh: '`{name}` 只定义了，没有调用。请调用它，或者直接写里面的语句。',
  },
  'problem.notFunction': { en: '`{name}` is not a function.', zh: '`{name}` 不是函数。' },
  'problem.notNumber': { en: 'A number is needed here.', zh: '这里需要一个数。' },
  'problem.notArray': { en: 'An array is needed here.', zh: '这里需要一个数组。' },
  'problem.notAssignable': { en: 'This cannot be changed in that way.', zh: '不能这样修改它。' },
  'problem.mismatch': { en: 'A `{name}` is needed here.', zh: '这里需要一个 `{name}`。' },
  'problem.addressOfPointer': {
    en: '`&{name}` is the address of the variable, not of its data. Use `&{name}[0]`.',
    zh: '`&{name}` 是变量本身的地址，不是数据的地址。请用 `&{name}[0]`。',
  },
  'problem.outOfRange': {
    en: 'Index {index} is outside an array of {length}.',
    zh: '下标 {index} 越界了，数组长度是 {length}。',
  },
  'problem.outOfArray': { en: 'This reaches outside the array.', zh: '这里访问到了数组之外。' },
  'problem.divisionByZero': { en: 'This divides by zero.', zh: '这里除以了 0。' },
  'problem.arguments': {
    en: '`{name}` takes {wanted} argument(s), and has {found}.',
    zh: '`{name}` 需要 {wanted} 个参数，这里给了 {found} 个。',
  },
  'problem.wantsNumber': {
    en: 'Argument {place} of `{name}` must be a number or a GL object.',
    zh: '`{name}` 的第 {place} 个参数应该是数或 GL 对象。',
  },
  'problem.wantsName': {
    en: 'Argument {place} of `{name}` must be a name in quotes.',
    zh: '`{name}` 的第 {place} 个参数应该是带引号的名字。',
  },
  'problem.wantsData': {
    en: 'Argument {place} of `{name}` must be floats: an array, a pointer to one, or a `Float32Array`.',
    zh: '`{name}` 的第 {place} 个参数应该是 float 数据：数组、指向数组的指针，或 `Float32Array`。',
  },
  'problem.wantsAddress': {
    en: 'Argument {place} of `{name}` must be an address, such as `&buffer`, with room for all the names.',
    zh: '`{name}` 的第 {place} 个参数应该是地址（如 `&buffer`），并且放得下所有对象名。',
  },

  'problem.endless': {
    en: 'This loop does not end, or takes more than {most} steps.',
    zh: '这个循环停不下来，或者超过了 {most} 步。',
  },
  'problem.tooManyCalls': {
    en: 'An answer may make {most} GL calls at most. Is this in an endless loop?',
    zh: '答案最多发出 {most} 次 GL 调用。这里是不是死循环？',
  },
  'problem.tooManyObjects': {
    en: 'An answer may have {most} GL objects at most. Is this in an endless loop?',
    zh: '答案最多有 {most} 个 GL 对象。这里是不是死循环？',
  },
  'problem.tooMuchMemory': {
    en: "An answer's arrays may take {most} KB in all. Is a length wrong, or a loop endless?",
    zh: '答案里的数组总共最多 {most} KB。是不是长度写错了，或者死循环了？',
  },
  'problem.bufferTooLarge': {
    en: 'A buffer may hold {most} KB here, and this asks for {found} bytes.',
    zh: '这里一个缓冲最多 {most} KB，这次却要 {found} 字节。',
  },
  'problem.tooManyBytes': {
    en: 'Uploads may touch {most} MB in all. Is this in an endless loop?',
    zh: '上传总共最多涉及 {most} MB。这里是不是死循环？',
  },

  'problem.shaderGiven': {
    en: 'The vertex shader is given in this task. Write only the calls.',
    zh: '本题的顶点着色器已经提供，只需要写调用。',
  },
  'problem.shaderMissing': {
    en: 'This task needs a whole vertex shader, from `#version` to the end of `main`.',
    zh: '本题需要完整的顶点着色器，从 `#version` 写到 `main` 结束。',
  },
  'problem.shaderMain': {
    en: 'The shader that starts here needs a whole `main`, with its closing brace.',
    zh: '从这里开始的着色器缺少完整的 `main`（包括结尾的花括号）。',
  },
  'problem.shaderLong': {
    en: 'A shader may have {most} words and signs at most.',
    zh: '着色器最多 {most} 个单词和符号。',
  },
  'problem.shaderWord': {
    en: '`{found}` is not allowed here. A shader may have no loops, arrays, structs or macros, and few functions: nothing could stop it on the GPU.',
    zh: '这里不能用 `{found}`。着色器里不能有循环、数组、结构体和宏，函数也不能多：一旦上了 GPU 就没法叫停。',
  },
  'problem.shaderInput': {
    en: 'Declare each input apart, as a `float`, a `vec` or a `mat`, at locations 0 to 15.',
    zh: '请把每个输入单独声明为 `float`、`vec` 或 `mat`，location 取 0 到 15。',
  },
  'problem.shaderCompile': { en: 'The shader does not compile: `{log}`', zh: '着色器编译失败：`{log}`' },
  'problem.shaderConvert': {
    en: "WebGL's GLSL never turns an `int` into a `float` by itself: write `2.0`, or `float(i)`. The compiler says: `{log}`",
    zh: 'WebGL 的 GLSL 不会自动把 `int` 转成 `float`：请写 `2.0` 或 `float(i)`。编译器说：`{log}`',
  },
  'problem.shaderLink': {
    en: 'The shader does not link. It must have `out vec3 fColor`. The linker says: `{log}`',
    zh: '着色器链接失败。它必须有 `out vec3 fColor`。链接器说：`{log}`',
  },
};
