/** @type {import('../../ui/text.js').Entries} */
export default {
  'own.try': {
    en: 'Open a sample, and move the sliders through its instances. Then record your own program.',
    zh: '打开一个示例，拖动滑块查看各个实例。然后录制你自己的程序。',
  },
  'own.notice': {
    en: 'Most instancing bugs are legal OpenGL. They give no error, but they show in the state at the draw.',
    zh: '大多数实例化的错误在 OpenGL 里都是合法的。它们不会报错，却会体现在绘制时的状态里。',
  },
  'own.hint': { en: 'Open a frame of your own program.', zh: '打开你自己程序的一帧。' },
  'own.picture': {
    en: 'Where the instances of the chosen draw landed, against the edges of the screen',
    zh: '所选 Draw Call 的各个实例落在哪里，以及屏幕的边界',
  },
  'own.record': { en: 'Record one frame', zh: '录制一帧' },
  'own.recordAgain': { en: 'How to record a frame', zh: '怎样录制一帧' },
  'own.language': { en: 'Your program’s language', zh: '你的程序所用的语言' },
  'own.download': { en: 'Download {name}', zh: '下载 {name}' },
  'own.cpp.1': { en: 'Put the recorder beside your source files.', zh: '把录制器放到你的源文件旁边。' },
  'own.cpp.2': {
    en: 'Include it straight after GLAD or GLEW, in each file that draws.',
    zh: '在每个有绘制的文件里，紧接着 GLAD 或 GLEW 包含它。',
  },
  'own.cpp.3': { en: 'Add one line before you swap the buffers.', zh: '在交换缓冲之前加一行。' },
  'own.cpp.4': {
    en: 'Run your program. It writes `instancing-capture.json` to its working folder. Open that file here.',
    zh: '运行程序。它会在工作目录里写出 `instancing-capture.json`。在这里打开这个文件。',
  },
  'own.webgl.1': { en: 'Put the recorder beside your page.', zh: '把录制器放到你的页面旁边。' },
  'own.webgl.2': {
    en: 'Add it before your own scripts. It works with three.js and Babylon.js too.',
    zh: '把它加在你自己的脚本之前。three.js 和 Babylon.js 也适用。',
  },
  'own.webgl.3': {
    en: 'Open your page, and press “Save a frame” in its corner.',
    zh: '打开你的页面，点角落里的“保存一帧”。',
  },
  'own.webgl.4': {
    en: 'Your browser saves `instancing-capture.json`. Open that file here.',
    zh: '浏览器会保存 `instancing-capture.json`。在这里打开这个文件。',
  },
  'own.drop': {
    en: 'Drop instancing-capture.json here',
    zh: '把 instancing-capture.json 拖到这里',
  },
  'own.pick': { en: 'Choose a file', zh: '选择文件' },
  'own.another': { en: 'Open another', zh: '打开另一个' },
  'own.close': { en: 'Close', zh: '关闭' },
  'own.opening': { en: 'Examining the frame…', zh: '正在检查这一帧……' },
  'own.samples': { en: 'Or try a sample', zh: '或者试试示例' },
  'own.sample.heap': { en: 'Rocks in a heap', zh: '挤成一堆的小行星' },
  'own.sample.black': { en: 'A black window', zh: '一片漆黑的窗口' },
  'own.sample.loop': { en: 'A loop of draws', zh: '逐个绘制的循环' },
  'own.file': {
    en: 'frame {frame}',
    zh: '第 {frame} 帧',
  },
  'own.noFault': {
    en: 'The Lab found no fault in the {draws} {draw|draws} that it examined.',
    zh: '实验室检查了 {draws} 次 Draw Call，没有发现错误。',
  },
  'own.noneExamined': {
    en: 'The Lab could not examine any draw of this frame.',
    zh: '这一帧里没有实验室能检查的 Draw Call。',
  },
  'own.noDraws.cpp': {
    en: 'No draw was recorded. Check that your program reaches its draw call, and that the file which makes it includes the recorder.',
    zh: '没有录到任何 Draw Call。请确认程序执行到了绘制的那一行，而且那个文件包含了录制器。',
  },
  'own.noDraws.webgl': {
    en: 'No draw was recorded. Look for an error in your browser’s console. The recorder sees only WebGL2, and only on the page itself, not in a worker.',
    zh: '没有录到任何 Draw Call。请看看浏览器控制台里有没有报错。录制器只能看到 WebGL2，而且只限页面本身，不包括 Worker。',
  },
  'own.level.fault': { en: 'Fault', zh: '错误' },
  'own.level.advice': { en: 'Advice', zh: '建议' },
  'own.level.doubt': { en: 'To check', zh: '请确认' },
  'own.showDraw': { en: 'Draw {draw}', zh: '第 {draw} 次绘制' },
  'own.andMore': { en: 'and {draws} more like it', zh: '以及类似的 {draws} 次' },
  'own.follows': { en: 'What this leads to ({count})', zh: '由此引起的问题（{count}）' },
  'own.learn': { en: 'Learn more', zh: '进一步了解' },
  'own.mistake': { en: 'Mistake: {name}', zh: '常见错误：{name}' },
  'own.task': { en: 'Task: {name}', zh: '练习：{name}' },
  'own.copy': { en: 'Copy', zh: '复制' },
  'own.gaps': { en: 'Not examined', zh: '未检查的部分' },
  'own.draws': { en: 'The frame’s draws', zh: '这一帧的 Draw Call' },
  'own.unlisted': {
    en: 'This list leaves out {draws} {draw|draws}. The slider “Draw” reaches them.',
    zh: '列表省略了 {draws} 次 Draw Call，可以用“绘制”滑块找到它们。',
  },
  'own.outcome.fault': { en: 'fault', zh: '有错误' },
  'own.outcome.doubt': { en: 'to check', zh: '请确认' },
  'own.outcome.skipped': { en: 'not examined', zh: '未检查' },
  'own.outcome.partly': { en: 'partly examined', zh: '部分检查' },
  'own.outcome.sound': { en: 'no fault found', zh: '未发现错误' },
  'own.screen': { en: 'Your screen', zh: '你的屏幕' },
  'own.landed': { en: 'First triangles', zh: '第一个三角形' },
  'own.place.inView': { en: 'in view', zh: '在视野内' },
  'own.place.aside': { en: 'beyond an edge', zh: '在屏幕之外' },
  'own.place.clipped': { en: 'too near or too far', zh: '太近或太远' },
  'own.place.behind': { en: 'behind the camera', zh: '在相机后方' },
  'own.place.collapsed': { en: 'shrunk to a point', zh: '缩成了一个点' },
  'own.place.zeroW': { en: 'with w = 0', zh: 'w = 0' },
  'own.place.notFinite': { en: 'NaN or infinite', zh: '是 NaN 或无穷大' },
  'own.place.notTraced': { en: 'not recorded', zh: '未录制' },
  'own.selected': { en: 'instance {instance}: {place}', zh: '实例 {instance}：{place}' },
  'own.inside': { en: 'Look inside this draw', zh: '查看这次绘制的内部' },
  'own.bytes': { en: 'Bytes', zh: '字节' },
  'own.noBytes': {
    en: 'The Lab cannot show what this draw reads.',
    zh: '实验室无法显示这次绘制读取的内容。',
  },
  'own.steps': {
    en: 'These calls would give the state that was recorded. Your program’s own may differ.',
    zh: '这些调用能得到录下的状态，你的程序实际写的可能不同。',
  },
  'own.where.one': { en: 'location {first}', zh: 'location {first}' },
  'own.where.several': {
    en: 'locations {first} to {last}',
    zh: 'location {first} 到 {last}',
  },
  'own.lineOf': { en: '{place}, line {line}', zh: '{place}，第 {line} 行' },
  'own.at.setUp': { en: 'After you set up the vertex array', zh: '在设置完顶点数组之后' },
  'own.at.upload': { en: 'Where you fill the buffer', zh: '在填充缓冲的地方' },
  'own.at.draw': { en: 'The draw', zh: '绘制的那一行' },
  'own.at.beforeDraw': { en: 'Before the draw, with your own names', zh: '在绘制之前（换成你自己的变量名）' },
  'own.at.identity': { en: 'Where you make each matrix', zh: '在生成每个矩阵的地方' },
  'own.at.vertex': { en: 'Vertex shader', zh: '顶点着色器' },
  'own.at.fragment': { en: 'Fragment shader', zh: '片段着色器' },
  'own.at.other': { en: 'Shader', zh: '着色器' },
  'own.at.link': { en: 'Before you link the program', zh: '在链接程序之前' },
  'own.at.once': { en: 'Once, after you set up the vertex array', zh: '只做一次，在设置完顶点数组之后' },
  'own.at.beforeLoop': { en: 'In each frame, before the loop', zh: '每一帧，在循环之前' },
  'own.at.inLoop': {
    en: 'In the loop, in place of setting these uniforms and drawing',
    zh: '在循环里，取代设置这些 uniform 和绘制的代码',
  },
  'own.at.newLoop': { en: 'In a loop over the instances', zh: '在遍历各个实例的循环里' },
  'own.at.afterLoop': { en: 'After the loop, as the only draw', zh: '在循环之后，作为唯一的一次绘制' },
  'own.gap.indirect': {
    en: '{draws} indirect {draw|draws}: the counts are in a buffer on the GPU, and were not recorded.',
    zh: '{draws} 次间接绘制：数量存放在 GPU 的缓冲里，没有录制。',
  },
  'own.gap.multi': {
    en: '{draws} {call|calls} of a multi-draw or an extension: the counts were not recorded.',
    zh: '{draws} 次 multi-draw 或扩展提供的绘制：数量没有录制。',
  },
  'own.gap.noProgram': {
    en: '{draws} {draw|draws} with no linked program in use. Check that you call UseProgram first.',
    zh: '{draws} 次绘制没有正在使用的已链接程序。请确认先调用了 UseProgram。',
  },
  'own.gap.noBytes': {
    en: '{draws} {draw|draws} with a buffer that was deleted, is mapped, or did not fit in the file.',
    zh: '{draws} 次绘制用到的缓冲已被删除、正被映射，或者太大而没有录下。',
  },
  'own.gap.oddInput': {
    en: '{draws} {draw|draws} with a type that the Lab does not know, or a location above 15.',
    zh: '{draws} 次绘制用到了实验室不认识的类型，或大于 15 的 location。',
  },
  'own.gap.oddCall': {
    en: '{draws} {draw|draws} with arguments that the Lab cannot follow, such as a pointer to your own memory.',
    zh: '{draws} 次绘制的参数实验室无法处理，例如指向你自己内存的指针。',
  },
  'own.gap.empty': {
    en: '{draws} {draw|draws} with a count of 0 vertices or 0 instances.',
    zh: '{draws} 次绘制的顶点数或实例数是 0。',
  },
  'own.gap.tooMuch': {
    en: '{draws} {draw|draws} whose values were not checked, because the frame reads too much data.',
    zh: '这一帧读取的数据太多，有 {draws} 次绘制的数值没有检查。',
  },
  'own.gap.noPositions': {
    en: '{draws} {draw|draws} with no positions: only the set-up and the data were checked. A geometry shader is one cause.',
    zh: '{draws} 次绘制没有录到位置，只检查了设置和数据。原因之一是用了几何着色器。',
  },
  'own.gap.somePositions': {
    en: '{draws} {draw|draws} with positions for only the first instances.',
    zh: '{draws} 次绘制只录到了前一部分实例的位置。',
  },
  'own.gap.lacksDraws': {
    en: 'The frame has more draws. The recorder kept the first {draws}.',
    zh: '这一帧还有更多 Draw Call，录制器只保留了前 {draws} 次。',
  },
  'own.gap.isEarlier': {
    en: 'Your page drew nothing when it was asked, so this is frame {frame}, from when it loaded.',
    zh: '请求录制时你的页面没有绘制，所以这里是页面加载时的第 {frame} 帧。',
  },
  'own.gap.needsInclude': {
    en: 'With this loader, `glDrawArrays` and `glDrawElements` are recorded only after the include.',
    zh: '使用这个加载器时，只有写在 include 之后的 `glDrawArrays` 和 `glDrawElements` 才会被录制。',
  },
  'failure.capture.large': {
    en: 'This file is larger than 128 MiB, which is the most that the Lab reads. The recorders never write one so large.',
    zh: '这个文件超过了 128 MiB，实验室最多只能读这么大。录制器不会写出这么大的文件。',
  },
  'failure.capture.unreadable': {
    en: 'The file could not be read. If your program is still writing it, wait and choose it again.',
    zh: '无法读取这个文件。如果你的程序还在写它，请稍等再重新选择。',
  },
  'failure.capture.cut': {
    en: 'This capture is incomplete: its end is missing. Record the frame again, and let the program finish writing.',
    zh: '这个录制文件不完整，缺少结尾。请重新录制，并等程序写完。',
  },
  'failure.capture.syntax': {
    en: 'This capture is damaged, and is no longer JSON. Record the frame again.',
    zh: '这个录制文件已损坏，不再是合法的 JSON。请重新录制。',
  },
  'failure.capture.foreign': {
    en: 'This file is not a capture. Open the instancing-capture.json that the recorder wrote.',
    zh: '这不是录制文件。请打开录制器写出的 instancing-capture.json。',
  },
  'failure.capture.later': {
    en: 'This capture is in version {detail} of the format, which is newer than this Lab. Open it in a newer Lab, or record it with the recorder from this page.',
    zh: '这个录制文件的格式版本是 {detail}，比当前的实验室更新。请用新版实验室打开，或改用本页提供的录制器。',
  },
  'failure.capture.field': {
    en: 'This capture is damaged at {detail}. Record the frame again.',
    zh: '这个录制文件在 {detail} 处已损坏。请重新录制。',
  },
  'failure.capture.draws': {
    en: 'The Lab reads up to 100,000 draws, and this capture has {detail}.',
    zh: '实验室最多读取 100,000 次 Draw Call，而这个文件有 {detail} 次。',
  },
  'failure.capture.instances': {
    en: 'The Lab reads the positions of up to 1,000,000 instances, and this capture has {detail}.',
    zh: '实验室最多读取 1,000,000 个实例的位置，而这个文件有 {detail} 个。',
  },
  'failure.capture.interrupted': {
    en: 'The capture was not opened, because the Lab went on to another step.',
    zh: '实验室已切换到别的步骤，录制文件没有打开。',
  },
  'failure.capture.missing': {
    en: '{detail} could not be downloaded. Check your connection. If this is your site, copy the folder capture/ too.',
    zh: '{detail} 下载失败。请检查网络。如果你是站长，请把 capture/ 目录也复制过去。',
  },

  'own.at.orDraw': { en: 'Or draw only what there is', zh: '或者只画已有的部分' },
};
