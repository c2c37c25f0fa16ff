// What is wrong with an answer that ran.

/** @type {import('../../ui/text.js').Entries} */
export default {
  'problem.noArray': {
    en: "`{name}` is called with no vertex array bound. Bind the mesh's vertex array first.",
    zh: '调用 `{name}` 时没有绑定顶点数组。请先绑定网格的 VAO。',
  },
  'problem.noBuffer': {
    en: '`{name}` works on the bound buffer, but no buffer is bound.',
    zh: '`{name}` 作用于当前绑定的缓冲，可现在没有绑定。',
  },
  'problem.noProgram': { en: '`{name}` is called with no program in use.', zh: '调用 `{name}` 时没有启用着色器程序。' },
  'problem.noIndices': {
    en: '`{array}` has no index buffer, so `{name}` has nothing to read. Use a DrawArrays call instead.',
    zh: '`{array}` 没有索引缓冲，`{name}` 无从读起。请改用 DrawArrays 一类的调用。',
  },
  'problem.notArrayObject': {
    en: 'Argument {place} of `{name}` is not a vertex array, or has been deleted.',
    zh: '`{name}` 的第 {place} 个参数不是顶点数组，或者已被删除。',
  },
  'problem.notBufferObject': {
    en: 'Argument {place} of `{name}` is not a buffer, or has been deleted.',
    zh: '`{name}` 的第 {place} 个参数不是缓冲，或者已被删除。',
  },
  'problem.notProgramObject': {
    en: 'Argument {place} of `{name}` is not a program.',
    zh: '`{name}` 的第 {place} 个参数不是着色器程序。',
  },
  'problem.notUniformObject': {
    en: "Argument {place} of `{name}` is not a uniform's location.",
    zh: '`{name}` 的第 {place} 个参数不是 uniform 的 location。',
  },
  'problem.badConstant': {
    en: 'Argument {place} of `{name}` is not one of the constants allowed here.',
    zh: '`{name}` 的第 {place} 个参数不是这里能用的常量。',
  },
  'problem.badUsage': {
    en: '`{name}` needs a usage argument, such as `STATIC_DRAW`.',
    zh: '`{name}` 需要一个用途参数，比如 `STATIC_DRAW`。',
  },
  'problem.badLocation': {
    en: 'There is no location {found}. Locations go from 0 to 15.',
    zh: '没有 location {found}，范围是 0 到 15。',
  },
  'problem.badSize': {
    en: 'GL refuses a size of {found}: a location holds 1 to 4 components. A `mat4` takes four locations, one for each column.',
    zh: 'GL 不接受 size = {found}：一个 location 只能装 1 到 4 个分量。`mat4` 要占四个 location，每列一个。',
  },
  'problem.negative': { en: '`{name}` does not accept negative numbers.', zh: '`{name}` 不接受负数。' },
  'problem.longStride': {
    en: "A stride of {found} is too long: WebGL allows 255 bytes at most. The stride is the size of one instance's data.",
    zh: '步长 {found} 太大了，WebGL 最多 255 字节。步长是单个实例数据的大小。',
  },
  'problem.misaligned': {
    en: 'The stride ({stride}) and the offset ({offset}) are in bytes, and must be multiples of {wanted}.',
    zh: '步长（{stride}）和偏移（{offset}）都按字节计，必须是 {wanted} 的倍数。',
  },
  'problem.mode': {
    en: 'The meshes are made of triangles, so the first argument of `{name}` should be `TRIANGLES`.',
    zh: '网格由三角形组成，`{name}` 的第一个参数应该是 `TRIANGLES`。',
  },
  'problem.otherTarget': {
    en: '`{buffer}` was first bound to the other target. Instance data belongs in `ARRAY_BUFFER`.',
    zh: '`{buffer}` 之前绑定的是另一个目标。实例数据应该放在 `ARRAY_BUFFER` 里。',
  },
  'problem.otherProgram': {
    en: 'This uniform belongs to `{program}`, which is not in use.',
    zh: '这个 uniform 属于 `{program}`，而它现在没有启用。',
  },
  'problem.uniformType': {
    en: 'The uniform `{uniform}` needs one `{wanted}`, but this `{name}` gives it something else.',
    zh: 'uniform `{uniform}` 需要一个 `{wanted}`，这里的 `{name}` 给的不是。',
  },
  'problem.pastArray': {
    en: '`{name}` is told to read {found} {byte|bytes}, but the data has only {length}.',
    zh: '`{name}` 要读 {found} 字节，可那里只有 {length} 字节。',
  },
  'problem.pastFloats': {
    en: '`{name}` is told to read from float {from} up to float {to}, but the array has {length}. These two arguments count floats, not bytes.',
    zh: '`{name}` 要读第 {from} 到 {to} 个 float，可总共只有 {length} 个。这两个参数按 float 计，不按字节。',
  },
  'problem.pastBuffer': {
    en: '`{name}` writes from byte {from} up to byte {to}, but `{buffer}` has {length} {byte|bytes}.',
    zh: '`{name}` 要写 `{buffer}` 的第 {from} 到 {to} 字节，可它只有 {length} 字节。',
  },
  'problem.pastIndices': {
    en: 'The draw asks for {found} {index|indices} starting at byte {offset}, but `{array}` has {length} in total.',
    zh: '这次绘制要从第 {offset} 字节起读 {found} 个索引，可 `{array}` 总共只有 {length} 个。',
  },

  'problem.noDraw': { en: 'Nothing is drawn: there is no draw call.', zh: '什么也没画：没有任何 Draw Call。' },
  'problem.draws': {
    en: 'Your code makes {found} draw {call|calls}, but needs only {wanted}. One instanced draw covers every copy of a mesh.',
    zh: '用了 {found} 次 Draw Call，其实 {wanted} 次就够。一次实例化绘制就能画完一个网格的所有实例。',
  },
  'problem.uploads': {
    en: 'The picture is right, but you upload {found} {byte|bytes}. You need at most {most}.',
    zh: '画面对了，但上传了 {found} 字节，最多只需要 {most} 字节。',
  },
  'problem.uploads.none': {
    en: 'The picture is right, but you upload {found} {byte|bytes}. This task needs no upload.',
    zh: '画面对了，但上传了 {found} 字节，而本题不需要上传。',
  },
  'problem.notDrawn': { en: '`{array}` is never drawn with `{program}`.', zh: '`{array}` 没有用 `{program}` 画过。' },
  'problem.disabled': {
    en: 'In `{array}`, {where} is not enabled, so `{input}` reads no buffer.',
    zh: '`{array}` 的 {where} 没有启用，`{input}` 读不到缓冲。',
  },
  'problem.disabled.several': {
    en: 'In `{array}`, {where} are not enabled, so `{input}` reads no buffer there.',
    zh: '`{array}` 的 {where} 没有启用，`{input}` 在那里读不到缓冲。',
  },
  'problem.unpointed': {
    en: 'In `{array}`, no pointer is set for {where}. If a location is enabled but has no buffer, the whole draw fails.',
    zh: '`{array}` 的 {where} 没有设置指针。已启用却没有缓冲，整次绘制都会失败。',
  },
  'problem.meshBound': {
    en: "In `{array}`, `{input}` is read from `{found}`, the mesh's own buffer, at {where}. A pointer remembers the buffer that is bound when it is set: bind `{wanted}` first.",
    zh: '`{array}` 的 {where}（`{input}`）读的是网格自己的缓冲 `{found}`。指针记住的是设置那一刻绑定的缓冲：请先绑定 `{wanted}`。',
  },
  'problem.overwritten': {
    en: "`{found}`, the mesh's own buffer, has been overwritten. An upload goes to the buffer that is bound: bind the instance buffer first.",
    zh: '网格自己的缓冲 `{found}` 被覆盖了。数据会上传到当前绑定的缓冲：请先绑定实例缓冲。',
  },
  'problem.emptyBuffer': {
    en: '`{input}` is read from `{found}`, to which nothing has been uploaded.',
    zh: '`{input}` 读的是 `{found}`，可它里面还没有上传任何数据。',
  },
  'problem.type': {
    en: 'In `{array}`, the type of {where} is `{found}`, but the data is `FLOAT`.',
    zh: '`{array}` 的 {where} 类型是 `{found}`，而数据是 `FLOAT`。',
  },
  'problem.size': {
    en: 'In `{array}`, the size of {where} is {found}, but `{input}` needs {wanted} {float|floats} there.',
    zh: '`{array}` 的 {where} 的 size 是 {found}，而 `{input}` 在那里需要 {wanted} 个 float。',
  },
  'problem.perVertex': {
    en: 'In `{array}`, {where} still advances with every vertex: its divisor is 0.',
    zh: '`{array}` 的 {where} 仍然跟着每个顶点前进：divisor 还是 0。',
  },
  'problem.perVertex.several': {
    en: 'In `{array}`, {where} still advance with every vertex. Each location has a divisor of its own, and theirs are 0.',
    zh: '`{array}` 的 {where} 仍然跟着每个顶点前进。每个 location 各有自己的 divisor，它们的还是 0。',
  },
  'problem.perInstance': {
    en: 'In `{array}`, the divisor of {where} is {found}, but in this draw `{input}` should advance with every vertex. A divisor stays until you set it back to 0.',
    zh: '这次绘制时 `{input}` 应该跟着顶点前进，可 `{array}` 的 {where} 的 divisor 是 {found}。divisor 不改回 0 就会一直生效。',
  },
  'problem.divisor': {
    en: 'In `{array}`, the divisor of {where} (`{input}`) is {found}. It should be {wanted}.',
    zh: '`{array}` 的 {where}（`{input}`）的 divisor 是 {found}，应该是 {wanted}。',
  },
  'problem.stride': {
    en: 'In `{array}`, the stride of {where} is {found} {byte|bytes}. It should be {wanted}, the distance from one element to the next.',
    zh: '`{array}` 的 {where} 步长是 {found} 字节，应该是 {wanted}，即相邻元素的间隔。',
  },
  'problem.offset': {
    en: 'In `{array}`, the offset of {where} is {found} {byte|bytes}, but its data starts at byte {wanted}.',
    zh: '`{array}` 的 {where} 偏移是 {found} 字节，而它的数据从第 {wanted} 字节开始。',
  },
  'problem.shortBuffer': {
    en: 'The buffer is too short. Location {first} needs {wanted} {element|elements}, but `{buffer}` has {length} {byte|bytes}, enough for only {found}. The Lab stops drawing where the data ends.',
    zh: '缓冲太短了。location {first} 需要 {wanted} 个元素，而 `{buffer}` 的 {length} 字节只够 {found} 个。实验室只画到数据用完为止。',
  },
  'problem.pointerSize': {
    en: 'The buffer is too short: `{buffer}` has only {length} {byte|bytes}. That is also the `sizeof` of a pointer, whatever it points at. Upload `amount` times the size of one element.',
    zh: '缓冲太短了：`{buffer}` 只有 {length} 字节。不论指针指向什么，它的 `sizeof` 正好就是这么大。请上传 `amount` 乘以一个元素的大小。',
  },
  'problem.noInstanceData': {
    en: 'Nothing differs from one instance to the next, so they all land in one place. The shader needs an input of type `{wanted}`, with a divisor. A uniform is the same for every instance.',
    zh: '实例之间没有任何不同，所以全叠在一处。着色器需要一个带 divisor 的 `{wanted}` 输入：uniform 对所有实例都一样。',
  },
  'problem.notInstanced': {
    en: 'This draw is not instanced, so it draws only one copy. It should draw {wanted}.',
    zh: '这不是实例化绘制，只画出了 {wanted} 个中的一个。',
  },
  'problem.notIndexed': {
    en: '`{array}` has {wanted} {index|indices}, which this draw does not use. Use a DrawElements call instead.',
    zh: '`{array}` 有 {wanted} 个索引，这次绘制却没有用。请改用 DrawElements 一类的调用。',
  },
  'problem.indexed': {
    en: 'This draw uses indices, but this mesh of {wanted} {vertex|vertices} has none. Use a DrawArrays call instead.',
    zh: '这次绘制用了索引，可这 {wanted} 个顶点没有索引。请改用 DrawArrays 一类的调用。',
  },
  'problem.indexType': {
    en: 'The indices are read as `{found}`, but they are `{wanted}`.',
    zh: '索引被当成 `{found}` 来读，实际上是 `{wanted}`。',
  },
  'problem.vertices': {
    en: 'The draw uses {found} {vertex|vertices} of `{array}`, but the mesh has {wanted}.',
    zh: '这次绘制取了 `{array}` 的 {found} 个顶点，而网格有 {wanted} 个。',
  },
  'problem.firstVertex': {
    en: 'The draw starts at {found}. It should start at {wanted}, where the mesh begins.',
    zh: '这次绘制从 {found} 开始，而网格从 {wanted} 开始。',
  },
  'problem.instances': {
    en: 'The draw asks for {found} {instance|instances}. It should draw {wanted}: use `amount`.',
    zh: '这次绘制画了 {found} 个实例，应该画 {wanted} 个。请用 `amount`。',
  },
  'problem.uniform': {
    en: 'At this draw, the uniform `{found}` has the wrong value.',
    zh: '这次绘制时，uniform `{found}` 的值不对。',
  },
  'problem.transposed': {
    en: '`{input}` arrives transposed. GLSL fills a `mat4` column by column, so the translation belongs in floats 12 to 14.',
    zh: '`{input}` 读到的是转置后的矩阵。GLSL 按列填充 `mat4`，平移量应该放在第 12 到 14 个 float。',
  },
  'problem.stale': {
    en: "Instance {index} still reads its old `{input}` from `{buffer}`. After you change an array, upload it again to change the GPU's copy.",
    zh: '实例 {index} 从 `{buffer}` 读到的仍是旧的 `{input}`。只改数组而不上传，GPU 那份不会变。',
  },
  'problem.values': {
    en: 'Instance {index} reads the wrong numbers for `{input}` from `{buffer}`. Check what is uploaded, and to which bytes.',
    zh: '实例 {index} 从 `{buffer}` 读到的 `{input}` 不对。请检查上传了什么、传到了哪些字节。',
  },
  'problem.no.gl_InstanceID': {
    en: 'The quads are not in their cells. Only `gl_InstanceID` tells one instance from another here, and the shader does not read it.',
    zh: '方块没有各就各位。这里只有 `gl_InstanceID` 能区分实例，着色器却没有读它。',
  },
  'problem.no.normalize': {
    en: 'The cubes do not match the goal. The axis in `aSpin` is longer than 1, and the shader does not normalise it, so the rotation also stretches them.',
    zh: '立方体和目标不一样。`aSpin` 里的轴长度大于 1，着色器又没有归一化，旋转就附带了拉伸。',
  },
  'problem.picture': {
    en: '{found}% of the drawn pixels differ from the goal. The Lab found no fault in the attributes or the draws, so check the calculation in the shader.',
    zh: '被覆盖的像素里有 {found}% 和目标不同。实验室没有在顶点属性和绘制里发现问题，请检查着色器里的计算。',
  },
  'problem.differs': {
    en: "Your draws give the shader different data from the goal's draws. Compare them in “Vertex array” and “Fetch”.",
    zh: '这些绘制交给着色器的数据和目标不同。请在“顶点数组”和“读取”里对照一下。',
  },
  'problem.unchecked': {
    en: 'The browser drew nothing to compare. Please check again.',
    zh: '浏览器没有画出可供比较的画面，请再检查一次。',
  },

  'problem.deleted': {
    en: '`{name}` is deleted here, but a later draw still needs it. Delete it after the last frame.',
    zh: '`{name}` 在这里被删除了，可后面的绘制还要用它。请等最后一帧画完再删除。',
  },
  'problem.wideSize': {
    en: 'In `{array}`, the size of {where} is {found}, but `{input}` has only {wanted} {float|floats} there. The size counts components, not bytes.',
    zh: '`{array}` 的 {where} 的 size 是 {found}，而 `{input}` 在那里只有 {wanted} 个 float。size 是分量的个数，不是字节数。',
  },
  'problem.misplaced': {
    en: 'The matrix’s pointers are at {where}, where they replace the pointer of `{other}`. The shader has `{input}` at location {wanted}, so start there.',
    zh: '矩阵的指针设在了 {where}，把 `{other}` 的指针覆盖了。着色器里 `{input}` 在 location {wanted}，请从那里开始。',
  },
  'problem.unreadUpload': {
    en: 'The upload went to `{found}`, which no pointer reads. `{input}` is still read from `{buffer}`. Upload to that buffer, or set the pointers again.',
    zh: '数据上传到了 `{found}`，可没有指针读它。`{input}` 读的仍然是 `{buffer}`。请上传到那个缓冲，或者重新设置指针。',
  },
  'problem.firstAsInstance': {
    en: '`first` counts vertices, not instances. It is {found} here, and the mesh has {vertices}. To skip instances, add to the offset of their pointer.',
    zh: '`first` 数的是顶点，不是实例。这里它是 {found}，而网格只有 {vertices} 个顶点。想跳过一些实例，请增大它们的指针的偏移。',
  },
  'problem.otherMesh': {
    en: '`{input}` is read from your own `{buffer}`, whose mesh is not the task’s. Draw the mesh that is given, and add only the instance data.',
    zh: '`{input}` 读的是你自己的 `{buffer}`，里面的网格不是本题的那个。请画本题提供的网格，只添加实例数据。',
  },
  'problem.unsetData': {
    en: 'Float {found} of `{input}` was never set for instance {index}. C++ leaves a new array or matrix full of whatever was in memory. Start from `= {}` or `glm::mat4(1.0f)`.',
    zh: '实例 {index} 的 `{input}` 里，第 {found} 个 float 从未赋值。C++ 不会清空新的数组或矩阵，里面是内存里原有的内容。请用 `= {}` 或 `glm::mat4(1.0f)` 初始化。',
  },
  'problem.strayInstance': {
    en: 'Instance {index} lands in column {column}, row {row}. It should be in column {rightColumn}, row {rightRow}. Both count from 0, at the bottom left.',
    zh: '实例 {index} 落在第 {column} 列、第 {row} 行，而它应该在第 {rightColumn} 列、第 {rightRow} 行。行和列都从左下角的 0 数起。',
  },
  'problem.wrongSize': {
    en: 'Instance {index} is in the right place, but has {found}% of the right size. Look at what `aPos` is multiplied by.',
    zh: '实例 {index} 的位置是对的，但大小是正确大小的 {found}%。请检查 `aPos` 乘了什么。',
  },
  'problem.unsetUniform': {
    en: 'The shader uses the uniform `{name}`, but nothing gives it a value, so it holds only zeros.',
    zh: '着色器用到了 uniform `{name}`，却没有任何调用给它赋值，所以它全是 0。',
  },
  'problem.uniformDeclared': {
    en: 'The Lab sets the uniform `{found}` as `{wanted}`. Declare it with that type.',
    zh: '实验室按 `{wanted}` 设置 uniform `{found}`，请用这个类型声明它。',
  },
  'problem.noColor': {
    en: 'The shader never gives `fColor` a value. Add `fColor = aColor;`.',
    zh: '着色器没有给 `fColor` 赋值。请加上 `fColor = aColor;`。',
  },
  'problem.lostInstance': {
    en: 'Instance {index} lands nowhere: its position is infinite or not a number. Look for a division by 0, or a `w` of 0.',
    zh: '实例 {index} 没有落在任何地方：它的位置是无穷大或 NaN。请检查有没有除以 0，或者 `w` 为 0。',
  },

  'problem.notIntegerPointer': {
    en: '`{input}` is an integer input, but at {where} it is given floats. It needs VertexAttribIPointer.',
    zh: '`{input}` 是整数输入，但 {where} 的指针给的是 float。它需要 VertexAttribIPointer。',
  },
  'problem.integerPointer': {
    en: '`{input}` is a float input, but at {where} it is given integers. It needs VertexAttribPointer.',
    zh: '`{input}` 是 float 输入，但 {where} 的指针给的是整数。它需要 VertexAttribPointer。',
  },
};
