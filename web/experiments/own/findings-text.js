// The words for each code of internal/diagnose: what was found, and how to go on from there.

/** @type {import('../../ui/text.js').Entries} */
export default {
  'own.found.compile': { en: 'A shader did not compile.', zh: '有一个着色器没有编译成功。' },
  'own.how.compile': { en: 'The driver says why:', zh: '驱动给出的原因是：' },
  'own.found.link': { en: 'A program did not link.', zh: '有一个程序没有链接成功。' },
  'own.how.link': { en: 'The driver says why:', zh: '驱动给出的原因是：' },
  'own.found.noVertexArray': {
    en: 'GL refused `{call}`, because no vertex array is bound.',
    zh: '没有绑定顶点数组，所以 GL 拒绝了 `{call}`。',
  },
  'own.how.noVertexArray': {
    en: 'A core profile has no default vertex array.',
    zh: '核心模式下没有默认的顶点数组。',
  },
  'own.found.noIndexBuffer': {
    en: '`{call}` needs indices, but the vertex array has no index buffer.',
    zh: '`{call}` 需要索引，但顶点数组没有索引缓冲。',
  },
  'own.how.noIndexBuffer': {
    en: 'Bind the index buffer while the vertex array is bound, and do not unbind it. For a mesh with no indices, use a DrawArrays call.',
    zh: '请在顶点数组处于绑定状态时绑定索引缓冲，之后不要解绑它。没有索引的网格请改用 DrawArrays。',
  },
  'own.found.drawRefused': {
    en: 'GL refused `{call}` with `{error}`.',
    zh: 'GL 以 `{error}` 拒绝了 `{call}`。',
  },
  'own.how.drawRefused': {
    en: 'A draw that is refused draws nothing. Check its arguments, its program and its framebuffer.',
    zh: '被拒绝的绘制什么都不会画。请检查它的参数、程序和帧缓冲。',
  },
  'own.found.callRefused': {
    en: 'GL refused `{input}` with `{error}`.',
    zh: 'GL 以 `{error}` 拒绝了 `{input}`。',
  },
  'own.how.callRefused': {
    en: 'A call that is refused changes nothing. Check its arguments, and what is bound when you make it.',
    zh: '被拒绝的调用不起任何作用。请检查它的参数，以及调用时绑定着什么。',
  },
  'own.found.unknownRefused': {
    en: 'GL refused a call with `{error}`, shortly before this line.',
    zh: '在这一行之前不远，GL 以 `{error}` 拒绝了一个调用。',
  },
  'own.how.unknownRefused': {
    en: 'The recorder does not see that call. Ask for the error after each earlier call to find it.',
    zh: '录制器看不到那个调用。在前面的每个调用之后查询一次错误，就能找到它。',
  },
  'own.found.loaderError': {
    en: 'GL already had `{error}` when the recorder started.',
    zh: '录制器启动时，GL 已经有一个 `{error}`。',
  },
  'own.how.loaderError': {
    en: '`glewInit` may leave this error behind, and it is then harmless.',
    zh: '`glewInit` 可能留下这个错误，那样的话没有影响。',
  },
  'own.found.sharedLocation': {
    en: '`{input}` takes {where}, and `{other}` is at location {found} too.',
    zh: '`{input}` 占用 {where}，而 `{other}` 也在 location {found}。',
  },
  'own.how.sharedLocation': {
    en: 'A matrix takes one location for each column. Move one input, and its pointer and divisor with it.',
    zh: '矩阵的每一列各占一个 location。请挪走其中一个输入，它的指针和 divisor 也要跟着改。',
  },
  'own.found.disabled': {
    en: '`{input}` reads no buffer at {where}, because that is not enabled.',
    zh: '`{input}` 在 {where} 读不到缓冲，因为那里没有启用。',
  },
  'own.how.disabled': {
    en: 'A location that is not enabled gives every vertex the same constant.',
    zh: '没有启用的 location 会给所有顶点同一个常量。',
  },
  'own.found.disabled.part': {
    en: '`{input}` takes {all}, but is not enabled at {where}.',
    zh: '`{input}` 占用 {all}，但 {where} 没有启用。',
  },
  'own.how.disabled.part': {
    en: 'Each column needs an enable, a pointer and a divisor of its own.',
    zh: '每一列都要单独启用，并有自己的指针和 divisor。',
  },
  'own.found.disabledMaybe': {
    en: '`{input}` has a pointer, but is not enabled at {where}.',
    zh: '`{input}` 设了指针，但 {where} 没有启用。',
  },
  'own.how.disabledMaybe': {
    en: 'Every vertex then gets (0, 0, 0, 1). If it should read its buffer, enable it.',
    zh: '这样每个顶点得到的都是 (0, 0, 0, 1)。如果它应当读取缓冲，请启用它。',
  },
  'own.found.unpointed': {
    en: '`{input}` is enabled at {where}, but has no buffer there.',
    zh: '`{input}` 在 {where} 已启用，却没有缓冲。',
  },
  'own.how.unpointed': {
    en: 'The pointer call is missing or was refused, or no buffer was bound when it was made.',
    zh: '可能漏了指针调用，或者调用被拒绝了，或者调用时没有绑定缓冲。',
  },
  'own.found.unpointed.unread': {
    en: 'The vertex array has {where} enabled with no buffer.',
    zh: '顶点数组的 {where} 已启用，却没有缓冲。',
  },
  'own.how.unpointed.unread': {
    en: 'GL then refuses the draw, although the shader does not read that location.',
    zh: '即使着色器不读这个 location，GL 也会拒绝这次绘制。',
  },
  'own.found.meshBound': {
    en: 'At {where}, `{input}` reads the mesh’s own buffer, `{found}`.',
    zh: '在 {where}，`{input}` 读的是网格自己的缓冲 `{found}`。',
  },
  'own.how.meshBound': {
    en: 'A pointer call takes the buffer that is bound at that moment, and a location with no new call keeps its old pointer. Check that `{buffer}` is your instance buffer.',
    zh: '指针调用取的是当时绑定的缓冲；没有重新调用的 location 则保留旧的指针。请确认 `{buffer}` 就是你的实例缓冲。',
  },
  'own.found.meshBoundMaybe': {
    en: '`{input}` has a divisor, and reads the same bytes of `{found}` as the mesh.',
    zh: '`{input}` 设了 divisor，读的却是 `{found}` 里属于网格的字节。',
  },
  'own.how.meshBoundMaybe': {
    en: 'That puts an instance on each vertex. If you did not mean that, bind the instance buffer before the pointer call.',
    zh: '这会在每个顶点上放一个实例。如果这不是你的本意，请在指针调用之前绑定实例缓冲。',
  },
  'own.found.otherBuffer': {
    en: '`{input}` is read from `{buffer}`, but at {where} from `{found}`.',
    zh: '`{input}` 读自 `{buffer}`，但在 {where} 读的却是 `{found}`。',
  },
  'own.how.otherBuffer': {
    en: 'A pointer call takes the buffer that is bound at that moment.',
    zh: '指针调用取的是当时绑定的缓冲。',
  },
  'own.found.type': {
    en: 'The pointer of `{input}` says `{found}`, but its buffer holds floats.',
    zh: '`{input}` 的指针写的是 `{found}`，但缓冲里存的是 float。',
  },
  'own.how.type': {
    en: 'The type in a pointer call describes the bytes in the buffer.',
    zh: '指针调用里的类型描述的是缓冲中的字节。',
  },
  'own.found.notIntegerPointer': {
    en: '`{input}` is of type `{type}`, but its pointer gives it floats.',
    zh: '`{input}` 的类型是 `{type}`，但它的指针给的是 float。',
  },
  'own.how.notIntegerPointer': {
    en: 'VertexAttribPointer always converts to floats. An integer input needs VertexAttribIPointer, and integers in its buffer.',
    zh: 'VertexAttribPointer 总是转换成 float。整数输入要用 VertexAttribIPointer，缓冲里也要存整数。',
  },
  'own.found.integerPointer': {
    en: '`{input}` is of type `{type}`, but its pointer gives it integers.',
    zh: '`{input}` 的类型是 `{type}`，但它的指针给的是整数。',
  },
  'own.how.integerPointer': {
    en: 'VertexAttribIPointer is only for integer inputs.',
    zh: 'VertexAttribIPointer 只用于整数输入。',
  },
  'own.found.holdsIntegers': {
    en: 'The pointer of `{input}` says `FLOAT`, but its buffer holds integers.',
    zh: '`{input}` 的指针写的是 `FLOAT`，但缓冲里存的是整数。',
  },
  'own.how.holdsIntegers': {
    en: 'Read as floats, small integers are almost zero.',
    zh: '把较小的整数当成 float 来读，结果几乎是零。',
  },
  'own.found.size': {
    en: 'At {where}, the size of `{input}` is {found}. It should be {wanted}.',
    zh: '在 {where}，`{input}` 的 size 是 {found}，应当是 {wanted}。',
  },
  'own.how.size': {
    en: 'The size is the number of components that one location reads.',
    zh: 'size 是一个 location 读取的分量个数。',
  },
  'own.found.wideSize': {
    en: '`{input}` is of type `{type}`, but its pointer has a size of {found}.',
    zh: '`{input}` 的类型是 `{type}`，但它的指针的 size 是 {found}。',
  },
  'own.how.wideSize': {
    en: 'Each element then takes too many bytes, and the buffer runs out.',
    zh: '这样每个元素占的字节过多，缓冲就不够读了。',
  },
  'own.found.stride': {
    en: 'At {where}, `{input}` has a stride of {found} {byte|bytes}. It should be {wanted}.',
    zh: '在 {where}，`{input}` 的步长是 {found} 字节，应当是 {wanted}。',
  },
  'own.how.stride': {
    en: 'The stride is the distance in bytes from one whole element to the next. In a pointer call, 0 means the size of this one location.',
    zh: '步长是从一个完整元素到下一个元素的字节数。在指针调用里，0 表示这一个 location 的大小。',
  },
  'own.found.offset': {
    en: 'At {where}, `{input}` has an offset of {found}. It should be {wanted}.',
    zh: '在 {where}，`{input}` 的偏移是 {found}，应当是 {wanted}。',
  },
  'own.how.offset': {
    en: 'An offset counts bytes, and a float has four.',
    zh: '偏移以字节计，一个 float 占四个字节。',
  },
  'own.found.perInstance': {
    en: '`{input}` is the mesh’s own data, but has a divisor of {found} at {where}.',
    zh: '`{input}` 是网格自己的数据，但在 {where} 的 divisor 是 {found}。',
  },
  'own.how.perInstance': {
    en: 'All the vertices of an instance then get the same value. A divisor stays in the vertex array until you set it back to 0.',
    zh: '这样同一个实例的所有顶点都得到同一个值。divisor 会一直留在顶点数组里，直到你把它设回 0。',
  },
  'own.found.perInstanceMaybe': {
    en: '`{input}` has a divisor, but its buffer is as long as the mesh: {found} {element|elements}.',
    zh: '`{input}` 设了 divisor，但它的缓冲和网格一样长，有 {found} 个元素。',
  },
  'own.how.perInstanceMaybe': {
    en: 'If it has a value for each vertex, set its divisor to 0.',
    zh: '如果它是每个顶点一个值，请把 divisor 设为 0。',
  },
  'own.found.perVertex': {
    en: '`{input}` is instance data, but has no divisor at {where}.',
    zh: '`{input}` 是实例数据，但 {where} 没有设 divisor。',
  },
  'own.how.perVertex': {
    en: 'With no divisor, a location moves on with every vertex, and not with every instance.',
    zh: '没有 divisor 的 location 随每个顶点前进，而不是随每个实例前进。',
  },
  'own.found.perVertex.part': {
    en: '`{input}` takes {all}, and there is no divisor at {where}.',
    zh: '`{input}` 占用 {all}，而 {where} 没有设 divisor。',
  },
  'own.how.perVertex.part': {
    en: 'Each column has a divisor of its own. A column with none moves on with every vertex, and tears the mesh apart.',
    zh: '每一列都有自己的 divisor。没有 divisor 的列随每个顶点前进，会把网格撕碎。',
  },
  'own.found.perVertexMaybe': {
    en: '`{input}` has no divisor. Its buffer has {found} {element|elements}, and the mesh has {vertices} {vertex|vertices}.',
    zh: '`{input}` 没有设 divisor。它的缓冲有 {found} 个元素，而网格有 {vertices} 个顶点。',
  },
  'own.how.perVertexMaybe': {
    en: 'If it has a value for each instance, set its divisor to 1.',
    zh: '如果它是每个实例一个值，请把 divisor 设为 1。',
  },
  'own.found.notInstanced': {
    en: '`{input}` has data for {found} {instance|instances}, but `{call}` draws only the first.',
    zh: '`{input}` 有 {found} 个实例的数据，但 `{call}` 只画了第一个。',
  },
  'own.how.notInstanced': {
    en: 'To draw them all, use the Instanced form of the call.',
    zh: '想全部画出来，请改用这个调用的 Instanced 形式。',
  },
  'own.found.emptyBuffer': {
    en: '`{input}` is read from `{found}`, which is empty.',
    zh: '`{input}` 读自 `{found}`，而它是空的。',
  },
  'own.how.emptyBuffer': {
    en: 'An upload goes to the buffer that is bound at that moment. Check that one, and the size that you give.',
    zh: '数据会上传到当时绑定的缓冲。请检查绑定的是哪一个，以及你给出的大小。',
  },
  'own.found.shortBuffer': {
    en: 'The draw needs {wanted} {element|elements} of `{input}`, but `{buffer}` has only {found}.',
    zh: '这次绘制需要 `{input}` 的 {wanted} 个元素，但 `{buffer}` 只有 {found} 个。',
  },
  'own.how.shortBuffer': {
    en: 'The buffer has {length} {byte|bytes}. Upload all the data, or draw less.',
    zh: '这个缓冲有 {length} 字节。请上传全部数据，或者少画一些。',
  },
  'own.found.shortMesh': {
    en: 'The draw needs {wanted} {vertex|vertices} of `{input}`, but `{buffer}` has only {found}.',
    zh: '这次绘制需要 `{input}` 的 {wanted} 个顶点，但 `{buffer}` 只有 {found} 个。',
  },
  'own.how.shortMesh': {
    en: 'The count is that of one instance’s vertices. If it is right, then the upload was too short: the buffer has {length} {byte|bytes}.',
    zh: 'count 是一个实例的顶点数。如果它没错，那就是上传得太少：这个缓冲只有 {length} 字节。',
  },
  'own.found.shortIndices': {
    en: 'The draw asks for {wanted} {index|indices} of type `{type}`, but `{buffer}` has only {length} {byte|bytes}.',
    zh: '这次绘制要读 {wanted} 个 `{type}` 类型的索引，但 `{buffer}` 只有 {length} 字节。',
  },
  'own.how.shortIndices': {
    en: 'Check the count and the type in the draw, and the size of the upload.',
    zh: '请检查绘制时的数量和类型，以及上传的大小。',
  },
  'own.found.zeroUniform': {
    en: 'The uniform `{input}` is still all zeros, so every vertex is lost.',
    zh: 'uniform `{input}` 仍然全是 0，所有顶点都因此消失了。',
  },
  'own.how.zeroUniform': {
    en: 'Each program has its own uniforms. Set this one while its program is in use, and check how its name is spelled.',
    zh: '每个程序都有自己的 uniform。请在使用这个程序时设置它，并检查名字有没有拼错。',
  },
  'own.found.zeroUniformMaybe': {
    en: 'The uniform `{input}` is still all zeros.',
    zh: 'uniform `{input}` 仍然全是 0。',
  },
  'own.how.zeroUniformMaybe': {
    en: 'It does not spoil the positions. If the lighting or the texture looks wrong, check that you set it.',
    zh: '它没有破坏顶点位置。如果光照或纹理不对，请确认你设置了它。',
  },
  'own.found.zeroElements': {
    en: 'In the uniform array `{input}`, {found} of the {of} {matrix|matrices} are still zero, starting at element {instance}.',
    zh: 'uniform 数组 `{input}` 的 {of} 个矩阵里有 {found} 个仍然是 0，第一个是元素 {instance}。',
  },
  'own.how.zeroElements': {
    en: 'Check the count that you give when you set it.',
    zh: '请检查设置它时给出的个数。',
  },
  'own.found.uniformNotFinite': {
    en: 'The uniform `{input}` has a NaN or an infinity.',
    zh: 'uniform `{input}` 里有 NaN 或无穷大。',
  },
  'own.how.uniformNotFinite': {
    en: 'Look for a division by zero, such as a window of height 0, or a camera that looks along its own up vector.',
    zh: '请找找有没有除以零，例如窗口高度为 0，或者相机正好沿着自己的上方向看。',
  },
  'own.found.zeroMatrices': {
    en: '`{input}` is all zeros in {found} of {of} {element|elements}, starting at instance {instance}.',
    zh: '`{input}` 的 {of} 个元素里有 {found} 个全是 0，第一个是实例 {instance}。',
  },
  'own.how.zeroMatrices': {
    en: 'Start each matrix from the identity, and upload the matrices after you have made them all.',
    zh: '每个矩阵都要从单位矩阵开始，并且等全部算好之后再上传。',
  },
  'own.found.zeroMatricesMaybe': {
    en: '`{input}` is all zeros in {found} of {of} {element|elements}, starting at instance {instance}.',
    zh: '`{input}` 的 {of} 个元素里有 {found} 个全是 0，第一个是实例 {instance}。',
  },
  'own.how.zeroMatricesMaybe': {
    en: 'The positions survive it. Check that you meant these zeros.',
    zh: '顶点位置没有受影响。请确认这些 0 是你的本意。',
  },
  'own.found.notFinite': {
    en: '`{input}` has a NaN or an infinity in {found} of {of} {element|elements}, starting at instance {instance}.',
    zh: '`{input}` 的 {of} 个元素里有 {found} 个含有 NaN 或无穷大，第一个是实例 {instance}。',
  },
  'own.how.notFinite': {
    en: 'Look for a division by zero, such as a rotation about an axis of length 0, or for a value that was never set.',
    zh: '请找找有没有除以零，例如绕长度为 0 的轴旋转，或者有没有从未赋值的变量。',
  },
  'own.found.notFiniteMaybe': {
    en: '`{input}` has a NaN or an infinity in {found} of {of} {element|elements}, starting at instance {instance}.',
    zh: '`{input}` 的 {of} 个元素里有 {found} 个含有 NaN 或无穷大，第一个是实例 {instance}。',
  },
  'own.how.notFiniteMaybe': {
    en: 'The positions survive it. Unless you pack other bits into floats, look for a division by zero.',
    zh: '顶点位置没有受影响。除非你把别的二进制位塞进了 float，否则请找找有没有除以零。',
  },
  'own.found.positionsNotFinite': {
    en: 'The vertex shader gives every instance a position that is NaN or infinite.',
    zh: '顶点着色器给每个实例算出的位置都是 NaN 或无穷大。',
  },
  'own.how.positionsNotFinite': {
    en: 'Look in it for a division by zero, or for `normalize` of a vector of length 0.',
    zh: '请在着色器里找找有没有除以零，或者对长度为 0 的向量调用 `normalize`。',
  },
  'own.found.sentByRows': {
    en: 'The matrices of `{input}` arrive by rows, but the shader takes them as columns.',
    zh: '`{input}` 的矩阵是按行存放的，着色器却把它们当成列。',
  },
  'own.how.sentByRows': {
    en: 'The translation belongs in the last column, and yours is in the last row. Upload them by columns, or transpose them in the shader.',
    zh: '平移应当在最后一列，而你的在最后一行。请按列上传，或者在着色器里转置。',
  },
  'own.found.sentByRowsMaybe': {
    en: 'The matrices of `{input}` arrive by rows.',
    zh: '`{input}` 的矩阵是按行存放的。',
  },
  'own.how.sentByRowsMaybe': {
    en: 'Check that your shader expects that: `matrix * vector` needs them by columns.',
    zh: '请确认着色器正是这样用的：`matrix * vector` 需要按列存放。',
  },
  'own.found.readByRows': {
    en: 'The matrices of `{input}` arrive by columns, but the shader uses them as rows.',
    zh: '`{input}` 的矩阵是按列存放的，着色器却把它们当成行。',
  },
  'own.how.readByRows': {
    en: 'Write `matrix * vector`, with no `transpose`. If you keep the present order, this undoes it:',
    zh: '请写成 `matrix * vector`，不要 `transpose`。如果保留现在的写法，可以这样抵消：',
  },
  'own.found.noInstanceData': {
    en: 'All {instances} {instance|instances} land in one place, because nothing that differs between them reaches `gl_Position`.',
    zh: '{instances} 个实例全都落在同一个位置，因为没有任何逐实例的值影响到 `gl_Position`。',
  },
  'own.how.noInstanceData': {
    en: 'A uniform is the same for every instance. The shader needs an input with a divisor, or `gl_InstanceID`.',
    zh: 'uniform 对每个实例都一样。着色器需要一个设了 divisor 的输入，或者用 `gl_InstanceID`。',
  },
  'own.found.noInstanceDataMaybe': {
    en: 'All {instances} {instance|instances} land in one place.',
    zh: '{instances} 个实例全都落在同一个位置。',
  },
  'own.how.noInstanceDataMaybe': {
    en: 'That is right for layers over one another. Otherwise the shader needs an input with a divisor to place them.',
    zh: '如果是一层层叠加，这没有问题。否则着色器需要一个设了 divisor 的输入来摆放它们。',
  },
  'own.found.unusedData': {
    en: 'All {instances} {instance|instances} land in one place, because the shader does not read the instance data at {where}.',
    zh: '{instances} 个实例全都落在同一个位置，因为着色器没有读取 {where} 的实例数据。',
  },
  'own.how.unusedData': {
    en: 'Check the input’s location in the shader, that it is used for `gl_Position`, and that this is the right program.',
    zh: '请检查着色器里这个输入的 location，确认它用在了 `gl_Position` 上，并且用的是正确的程序。',
  },
  'own.found.longDivisor': {
    en: 'All {instances} {instance|instances} land in one place, because the divisor of `{input}` is {found}.',
    zh: '{instances} 个实例全都落在同一个位置，因为 `{input}` 的 divisor 是 {found}。',
  },
  'own.how.longDivisor': {
    en: 'The divisor says how many instances share one element.',
    zh: 'divisor 表示多少个实例共用一个元素。',
  },
  'own.found.sameData': {
    en: 'All {instances} {instance|instances} land in one place, because `{input}` has the same value for each.',
    zh: '{instances} 个实例全都落在同一个位置，因为每个实例的 `{input}` 都相同。',
  },
  'own.how.sameData': {
    en: 'Check that you upload the data after you fill it in.',
    zh: '请确认是先填好数据再上传的。',
  },
  'own.found.samePlace': {
    en: 'All {instances} {instance|instances} land in one place, although the shader has something that differs between them.',
    zh: '{instances} 个实例全都落在同一个位置，尽管着色器拿到了逐实例的值。',
  },
  'own.how.samePlace': {
    en: 'Check the uniforms and the buffers that it is combined with. One that was never set is zero.',
    zh: '请检查与它一起运算的 uniform 和缓冲。从未设置过的都是 0。',
  },
  'own.found.couldInstance': {
    en: 'These {draws} {draw|draws} share a mesh and a program, and differ only in `{input}`. One instanced draw can replace them.',
    zh: '这 {draws} 次绘制用的是同一个网格和程序，只有 `{input}` 不同，可以换成一次实例化绘制。',
  },
  'own.how.couldInstance': {
    en: 'Each uniform that differs becomes an input with a divisor of 1. If other draws use the same shaders, change a copy.',
    zh: '把每个不同的 uniform 改成 divisor 为 1 的输入。如果别的绘制也用这些着色器，请复制一份再改。',
  },
  'own.found.needlessUpload': {
    en: 'The same {bytes} {byte|bytes} went to `{input}` in each of three frames.',
    zh: '连续三帧都向 `{input}` 上传了相同的 {bytes} 字节。',
  },
  'own.how.needlessUpload': {
    en: 'A buffer keeps its data. Upload it once, and again only when it changes.',
    zh: '缓冲会一直保留数据。上传一次就够了，等数据变了再重新上传。',
  },
  'own.found.unseen': {
    en: 'Nothing of this draw reaches the screen: {why}.',
    zh: '这次绘制的内容没有出现在屏幕上：{why}。',
  },
  'own.found.unseenMaybe': {
    en: 'Other draws are seen, but no instance of this one: {why}.',
    zh: '别的绘制能看到，这次绘制的实例却一个也看不到：{why}。',
  },
  'own.why.inView': { en: 'it is in view, but covers no pixel', zh: '它在视野内，却没有覆盖任何像素' },
  'own.how.why.inView': {
    en: 'Check that you clear the depth buffer in each frame, and that the instances are not too small, hidden or discarded.',
    zh: '请确认每一帧都清除了深度缓冲，并且实例没有太小、被挡住或被丢弃。',
  },
  'own.why.culled': { en: 'it is in view, but covers no pixel', zh: '它在视野内，却没有覆盖任何像素' },
  'own.how.why.culled': {
    en: 'Face culling is on, so check the order of each triangle’s corners. Check too that you clear the depth buffer in each frame.',
    zh: '面剔除是开着的，请检查每个三角形顶点的顺序。也请确认每一帧都清除了深度缓冲。',
  },
  'own.why.aside': { en: 'it lands beyond the edges', zh: '它落在了屏幕之外' },
  'own.how.why.aside': {
    en: 'Check where the camera looks, and the order of the matrices: projection * view * model.',
    zh: '请检查相机朝向哪里，以及矩阵的顺序：projection * view * model。',
  },
  'own.why.clipped': { en: 'it is too near or too far', zh: '它太近或太远' },
  'own.how.why.clipped': {
    en: 'Check the near and far planes of your projection.',
    zh: '请检查投影的近平面和远平面。',
  },
  'own.why.behind': { en: 'it is behind the camera', zh: '它在相机后方' },
  'own.how.why.behind': {
    en: 'The camera looks along −z. Check the view matrix.',
    zh: '相机朝 −z 方向看。请检查观察矩阵。',
  },
  'own.why.collapsed': { en: 'its triangles shrink to points', zh: '它的三角形都缩成了点' },
  'own.how.why.collapsed': {
    en: 'Check for a scale of 0, and that the mesh’s buffer has its positions.',
    zh: '请检查缩放是不是 0，以及网格的缓冲里有没有顶点位置。',
  },
  'own.why.zeroW': { en: 'its positions have w = 0', zh: '它的位置 w = 0' },
  'own.how.why.zeroW': {
    en: 'Check that the position is `vec4(position, 1.0)`, and that no matrix is zero, in a uniform block too.',
    zh: '请确认位置写的是 `vec4(position, 1.0)`，并且没有矩阵是 0，uniform 块里的也算。',
  },
  'own.why.notFinite': { en: 'its positions are NaN or infinite', zh: '它的位置是 NaN 或无穷大' },
  'own.how.why.notFinite': { en: 'Look for a division by zero.', zh: '请找找有没有除以零。' },
  'own.why.notTraced': { en: 'it covers no pixel', zh: '它没有覆盖任何像素' },
  'own.how.why.notTraced': {
    en: 'Its positions were not recorded. Check the camera, the depth test and any geometry shader.',
    zh: '它的位置没有录下。请检查相机、深度测试和几何着色器。',
  },
  'own.why.empty': { en: 'it has a count of 0', zh: '它的数量是 0' },
  'own.how.why.empty': {
    en: 'Check the number of vertices and the number of instances in the call.',
    zh: '请检查调用里的顶点数和实例数。',
  },
  'own.why.viewport': { en: 'the viewport is empty', zh: '视口是空的' },
  'own.how.why.viewport': {
    en: 'Check the width and the height that you give the viewport.',
    zh: '请检查传给视口的宽和高。',
  },

  'own.found.noProgramInUse': {
    en: '`{call}` draws nothing, because no program is in use.',
    zh: '没有正在使用的程序，所以 `{call}` 什么都没画。',
  },
  'own.how.noProgramInUse': {
    en: 'Use your program before you set its uniforms and draw.',
    zh: '请先使用你的程序，再设置它的 uniform 并绘制。',
  },
  'own.found.indexOffset': {
    en: 'The draw starts at byte {found} of `{buffer}`, which has only {length} {byte|bytes}.',
    zh: '这次绘制从 `{buffer}` 的第 {found} 字节开始读，而它只有 {length} 字节。',
  },
  'own.how.indexOffset': {
    en: 'With an index buffer bound, this argument is an offset into that buffer, and not your array of indices.',
    zh: '绑定了索引缓冲时，这个参数是缓冲里的偏移，而不是你的索引数组。',
  },
  'own.found.indexType': {
    en: 'The draw reads its indices as `{found}`, but those in `{buffer}` have four bytes each.',
    zh: '这次绘制把索引当作 `{found}` 来读，但 `{buffer}` 里的索引每个占四个字节。',
  },
  'own.how.indexType': {
    en: 'The type in the draw describes the bytes in the index buffer.',
    zh: '绘制时的类型描述的是索引缓冲中的字节。',
  },
  'own.found.swappedCounts': {
    en: 'The draw’s two counts are swapped: it asks for {wanted} {vertex|vertices}, and the mesh has {found}.',
    zh: '这次绘制的两个数量写反了：它要 {wanted} 个顶点，而网格只有 {found} 个。',
  },
  'own.how.swappedCounts': {
    en: 'The number of vertices comes first, and the number of instances last.',
    zh: '顶点数在前，实例数在最后。',
  },
  'own.found.holdsBytes': {
    en: 'The pointer of `{input}` says `FLOAT`, but its buffer holds one byte for each component.',
    zh: '`{input}` 的指针写的是 `FLOAT`，但缓冲里每个分量只占一个字节。',
  },
  'own.how.holdsBytes': {
    en: 'Normalized bytes reach the shader as numbers from 0 to 1.',
    zh: '归一化的字节到了着色器里，是 0 到 1 之间的数。',
  },
  'own.found.notNormalizedMaybe': {
    en: '`{input}` reads bytes that are not normalized, so it gets numbers up to 255.',
    zh: '`{input}` 读的字节没有归一化，所以得到的数最大是 255。',
  },
  'own.how.notNormalizedMaybe': {
    en: 'For colours from 0 to 1, turn normalizing on in the pointer call.',
    zh: '想得到 0 到 1 的颜色，请在指针调用里开启归一化。',
  },
  'own.found.threeFloatsMaybe': {
    en: '`{input}` reads two floats for each instance, and its buffer has exactly three for each.',
    zh: '`{input}` 每个实例读两个 float，而它的缓冲恰好是每个实例三个。',
  },
  'own.how.threeFloatsMaybe': {
    en: 'If your data has x, y and z, the stride should be 12.',
    zh: '如果你的数据有 x、y、z，步长应当是 12。',
  },
  'own.found.oddValuesMaybe': {
    en: '`{input}` has huge or tiny numbers, starting at instance {instance}.',
    zh: '`{input}` 里有极大或极小的数，第一个是实例 {instance}。',
  },
  'own.how.oddValuesMaybe': {
    en: 'Check that you upload floats and not doubles, and the data itself and not the object that holds it.',
    zh: '请确认上传的是 float 而不是 double，是数据本身而不是装着它的那个对象。',
  },
  'own.found.samePlaceMaybe': {
    en: 'All {instances} {instance|instances} have the same first triangle.',
    zh: '{instances} 个实例的第一个三角形完全相同。',
  },
  'own.how.samePlaceMaybe': {
    en: 'The Lab sees only that triangle. If the instances lie on top of one another, check what the shader does with their data.',
    zh: '实验室只能看到这一个三角形。如果各个实例叠在了一起，请检查着色器是怎样使用它们的数据的。',
  },
  'own.found.sameDataMaybe': {
    en: 'All {instances} {instance|instances} land in one place, because `{input}` has the same value for each.',
    zh: '{instances} 个实例全都落在同一个位置，因为每个实例的 `{input}` 都相同。',
  },
  'own.how.sameDataMaybe': {
    en: 'That is right if they all start there. Otherwise check the code that fills in the data.',
    zh: '如果它们都从这里出发，这没有问题。否则请检查填写数据的代码。',
  },
  'own.cpp.shortBuffer': {
    en: '`sizeof` of a pointer or a vector is not the size of its data.',
    zh: '对指针或 vector 取 `sizeof` 得到的不是数据的大小。',
  },
  'own.cpp.sameData': {
    en: 'In GLM, `translate` returns a new matrix, and does not change the one that you give it.',
    zh: '在 GLM 里，`translate` 返回新矩阵，不会修改传入的那个。',
  },
  'own.cpp.oddValuesMaybe': {
    en: 'For a vector, pass `data()` and not its address.',
    zh: '对于 vector，请传 `data()`，不要传它的地址。',
  },
};
