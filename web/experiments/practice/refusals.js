// Why a text could not be run.

/** @type {import('../../ui/text.js').Entries} */
export default {
  'problem.labFault': {
    en: 'The Lab could not run this code, although it may be correct. This is a bug in the Lab, so try writing it another way.',
    zh: '实验室没能运行这段代码，但它可能是对的。问题出在实验室这边，请换一种写法试试。',
  },
  'problem.empty': { en: 'There is no code yet.', zh: '还没有写代码。' },
  'problem.tooLong': {
    en: 'An answer may have {most} {character|characters} at most.',
    zh: '答案最多 {most} 个字符。',
  },
  'problem.fullWidth': {
    en: '`{found}` is full-width or typographic punctuation. Switch to English input and type `{wanted}` instead.',
    zh: '`{found}` 是全角（中文）标点。请切换到英文输入，改成 `{wanted}`。',
  },
  'problem.expected': { en: '`{wanted}` is missing after `{found}`.', zh: '`{found}` 后面缺少 `{wanted}`。' },
  'problem.unclosed': {
    en: 'The closing `{wanted}` is missing for what starts here.',
    zh: '从这里开始的内容缺少结尾的 `{wanted}`。',
  },
  'problem.unfinished': { en: 'The code ends in the middle of a statement.', zh: '语句还没写完，代码就结束了。' },
  'problem.tooDeep': {
    en: 'Brackets, blocks or calls are nested too deeply. Does a function call itself without end?',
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
    en: '`{name}` is defined but never called. Call it, or write its statements outside a function.',
    zh: '`{name}` 只定义了，没有调用。请调用它，或者直接写里面的语句。',
  },
  'problem.notFunction': { en: '`{name}` is not a function.', zh: '`{name}` 不是函数。' },
  'problem.mismatch': { en: 'A value of type `{name}` is needed here.', zh: '这里需要一个 `{name}`。' },
  'problem.addressOfPointer': {
    en: '`&{name}` is the address of the variable, not of its data. Use `&{name}[0]`.',
    zh: '`&{name}` 是变量本身的地址，不是数据的地址。请用 `&{name}[0]`。',
  },
  'problem.outOfRange': {
    en: "Index {index} is out of range: the array's length is {length}.",
    zh: '下标 {index} 越界了，数组长度是 {length}。',
  },
  'problem.outOfArray': { en: 'This reaches outside the array.', zh: '这里访问到了数组之外。' },
  'problem.divisionByZero': { en: 'This divides by zero.', zh: '这里除以了 0。' },
  'problem.arguments': {
    en: '`{name}` takes {wanted} {argument|arguments}, but you gave it {found}.',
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
    en: 'Argument {place} of `{name}` must be an array of floats, or a pointer to one.',
    zh: '`{name}` 的第 {place} 个参数应该是 float 数组，或者指向它的指针。',
  },

  'problem.endless': {
    en: 'This loop does not end, or takes more than {most} {step|steps}.',
    zh: '这个循环停不下来，或者超过了 {most} 步。',
  },
  'problem.tooManyCalls': {
    en: 'An answer may make {most} GL {call|calls} at most. Is this in an endless loop?',
    zh: '答案最多发出 {most} 次 GL 调用。这里是不是死循环？',
  },
  'problem.tooManyObjects': {
    en: 'An answer may have {most} GL {object|objects} at most. Is this in an endless loop?',
    zh: '答案最多有 {most} 个 GL 对象。这里是不是死循环？',
  },
  'problem.tooMuchMemory': {
    en: "An answer's arrays may take {most} KB in total. Is a length wrong, or is there an endless loop?",
    zh: '答案里的数组总共最多 {most} KB。是不是长度写错了，或者死循环了？',
  },
  'problem.bufferTooLarge': {
    en: 'A buffer may hold at most {most} KB here, but this asks for {found} {byte|bytes}.',
    zh: '这里一个缓冲最多 {most} KB，这次却要 {found} 字节。',
  },
  'problem.tooManyBytes': {
    en: 'An answer may write at most {most} MB to buffers in total. Is this in an endless loop?',
    zh: '答案总共最多向缓冲写入 {most} MB。这里是不是死循环？',
  },

  'problem.constant': {
    en: '`{name}` is constant here, so it cannot be changed.',
    zh: '`{name}` 在这里是常量，不能修改。',
  },
  'problem.redeclared': { en: '`{name}` is declared twice in one scope.', zh: '`{name}` 在同一个作用域里声明了两次。' },
  'problem.needsValue': {
    en: '`{name}` must be given a value where it is declared.',
    zh: '`{name}` 必须在声明时赋值。',
  },
  'problem.declareFirst': {
    en: '`{name}` is called before it is declared. Move it up, or write a prototype above.',
    zh: '`{name}` 还没有声明就被调用了。请把它移到前面，或者在前面写一个函数原型。',
  },
  'problem.notCaptured': {
    en: 'The lambda has not captured `{name}`. Write `[&]` in place of its square brackets.',
    zh: 'lambda 没有捕获 `{name}`。请把它的方括号写成 `[&]`。',
  },
  'problem.unordered': {
    en: '`{name}` is changed in one argument and used in another. Compilers work arguments out in different orders, so use separate statements.',
    zh: '`{name}` 在一个参数里被修改，又在另一个参数里被使用。各编译器计算参数的顺序不同，请拆成几条语句。',
  },
  'problem.notWhole': { en: '`{found}` works only on integers in C++.', zh: '在 C++ 里，`{found}` 只能用于整数。' },
  'problem.notIndex': {
    en: 'An index or a length must be an integer, and this is not one: {found}.',
    zh: '下标或长度必须是整数，而这里不是：{found}。',
  },
  'problem.notFloat': {
    en: 'GLM needs a `float` here, and this is of type `{found}`. Write `2.0f`, or `float(i)`.',
    zh: 'GLM 在这里需要 `float`，而给的是 `{found}`。请写成 `2.0f` 或 `float(i)`。',
  },
  'problem.noConstructor': {
    en: 'GLM cannot make a `{name}` of these {found} {number|numbers}. It has {wanted}.',
    zh: 'GLM 不能用这 {found} 个数构造 `{name}`，它有 {wanted} 个分量。',
  },
  'problem.tooMany': {
    en: 'There are {found} {value|values}, but room for only {most}.',
    zh: '给了 {found} 个值，却只放得下 {most} 个。',
  },
  'problem.badCast': {
    en: 'This cast cannot turn `{found}` into `{name}`. For an offset, write `(void*)` before an integer.',
    zh: '这个类型转换不能把 `{found}` 变成 `{name}`。偏移请写成整数，前面加 `(void*)`。',
  },
  'problem.isPointer': {
    en: '`{name}` is a pointer, so it knows no length and has no members of its own. Count with `amount`, and use `[i]` or `->` to reach the data.',
    zh: '`{name}` 是指针，它不知道长度，自己也没有成员。请用 `amount` 计数，用 `[i]` 或 `->` 访问数据。',
  },
  'problem.isArray': {
    en: '`{name}` is a plain array, which has no members. Use `amount` for its length, and `&{name}[0]` for its data.',
    zh: '`{name}` 是普通数组，没有成员。长度请用 `amount`，数据请用 `&{name}[0]`。',
  },
  'problem.dangling': {
    en: 'This points at memory that is gone. It was deleted, or its `std::vector` has grown since the pointer was taken.',
    zh: '这里指向的内存已经不存在了：它被删除了，或者取得指针之后，那个 `std::vector` 又变长了。',
  },
  'problem.assertion': { en: 'This `assert` fails.', zh: '这个 `assert` 不成立。' },
  'problem.wantsAddress': {
    en: 'Argument {place} of `{name}` must be the address of a `GLuint`, such as `&buffer`, with room for all the object IDs.',
    zh: '`{name}` 的第 {place} 个参数应该是 `GLuint` 的地址（如 `&buffer`），并且放得下所有对象的 ID。',
  },
  'problem.wantsObject': {
    en: 'Argument {place} of `{name}` must be a WebGL object. To unbind, write `null`, not 0.',
    zh: '`{name}` 的第 {place} 个参数应该是 WebGL 对象。解绑请写 `null`，不要写 0。',
  },
  'problem.wantsOffset': {
    en: 'Argument {place} of `{name}` is an offset in bytes, which C++ passes as a pointer. Write `(void*)` before the number.',
    zh: '`{name}` 的第 {place} 个参数是以字节计的偏移，C++ 里要以指针传入。请在数字前面加 `(void*)`。',
  },
  'problem.dataAsOffset': {
    en: 'Argument {place} of `{name}` is an offset in bytes into the bound buffer, but you give the address of your data. The buffer has the data already. Write `0` to start at its beginning, or `(void*)offsetof(…)` for a member of a struct.',
    zh: '`{name}` 的第 {place} 个参数是所绑定缓冲内的字节偏移，你传的却是数据的地址。数据已经在缓冲里了：从头读就写 `0`，读结构体的成员就写 `(void*)offsetof(…)`。',
  },
  'problem.wantsTyped': {
    en: 'Argument {place} of `{name}` must be a `Float32Array`. To make one of a plain array, write `new Float32Array(array)`.',
    zh: '`{name}` 的第 {place} 个参数应该是 `Float32Array`。普通数组请写成 `new Float32Array(array)`。',
  },
  'problem.pointerProduct': {
    en: 'A pointer cannot be multiplied or divided. A cast takes only what follows it, so add brackets: `(void*)(i * size)`.',
    zh: '指针不能做乘除。类型转换只作用于紧跟在后面的值，所以请加括号：`(void*)(i * size)`。',
  },
  'problem.flatArray': {
    en: 'This is a single number, so it has no members and no items. A `Float32Array` is flat: with three numbers for each instance, x, y and z are at `3 * i`, `3 * i + 1` and `3 * i + 2`.',
    zh: '这只是一个数，没有成员，也不能取下标。`Float32Array` 是扁平的：每个实例占三个数时，x、y、z 分别在 `3 * i`、`3 * i + 1` 和 `3 * i + 2`。',
  },
  'problem.isNumber': {
    en: 'This is a single number, so it has no members and no items.',
    zh: '这只是一个数，没有成员，也不能取下标。',
  },
  'problem.isKey': {
    en: '`{name}` is an index, because `for…in` goes through the indices of an array. Use `for…of` to get the items.',
    zh: '`{name}` 是下标，因为 `for…in` 遍历的是数组的下标。要取得元素，请用 `for…of`。',
  },
  'problem.functionAsNumber': {
    en: 'A function is used as a number here. Are its brackets missing, as in `size()`?',
    zh: '这里把函数当成了数。是不是漏了括号，比如 `size()`？',
  },
  'problem.temporary': {
    en: 'The reference `{name}` needs a variable, but is given a temporary value. Declare the reference `const`.',
    zh: '引用 `{name}` 需要绑定变量，得到的却是临时值。请把这个引用声明为 `const`。',
  },
  'problem.voidMain': {
    en: 'In C++, `main` must return `int`. Write `int main()`.',
    zh: 'C++ 的 `main` 必须返回 `int`。请写成 `int main()`。',
  },
  'problem.shaderProfile': {
    en: 'GLSL has no `{found}`. Write `#version 330 core` for OpenGL, or `#version 300 es` for WebGL2.',
    zh: 'GLSL 没有 `{found}`。OpenGL 请写 `#version 330 core`，WebGL2 请写 `#version 300 es`。',
  },
  'problem.wantsPointer': {
    en: 'Argument {place} of `{name}` must be a pointer to floats, such as `data.data()` or `glm::value_ptr(matrix)`.',
    zh: '`{name}` 的第 {place} 个参数应该是指向 float 的指针，例如 `data.data()` 或 `glm::value_ptr(matrix)`。',
  },
  'problem.shaderVersion': {
    en: 'Start the shader with `#version 330 core` or `#version 300 es`. Without that, a compiler takes it for a much older GLSL.',
    zh: '着色器请以 `#version 330 core` 或 `#version 300 es` 开头，否则编译器会把它当成很老的 GLSL。',
  },
  'problem.shaderNoIn': {
    en: '`in` is missing before `{found}`. A `layout` only says where an input is.',
    zh: '`{found}` 前面缺少 `in`。`layout` 只是说明输入在哪里。',
  },
  'problem.collision': {
    en: '`{input}` takes {where}, and `{other}` is there too. Give them different locations. A matrix takes one for each column.',
    zh: '`{input}` 占用 {where}，而 `{other}` 也在那里。请给它们不同的 location。矩阵的每一列各占一个。',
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
    en: 'A shader may have {most} {token|tokens} (words and symbols) at most.',
    zh: '着色器最多 {most} 个单词和符号。',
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
