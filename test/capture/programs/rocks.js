// rocks.c for WebGL. The page gives `given`: the case's name, the shaders, and the Lab's mend as a function.
const is = (name) => given.name === name;
const amount = given.amount ?? 60;
const gl = document.querySelector('canvas').getContext('webgl2', { antialias: false, preserveDrawingBuffer: true });

const program = gl.createProgram();
for (const [stage, source] of [
  [gl.VERTEX_SHADER, given.shaders.vertex],
  [gl.FRAGMENT_SHADER, given.shaders.fragment],
]) {
  const shader = gl.createShader(stage);
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
gl.linkProgram(program);
for (const shader of gl.getAttachedShaders(program)) {
  gl.detachShader(program, shader);
  gl.deleteShader(shader);
}

const side = Math.ceil(Math.sqrt(amount));
const [data, colors, kinds] = [new Float32Array(16 * amount), new Float32Array(3 * amount), new Int32Array(amount)];
for (let index = 0; index < amount; index++) {
  const [size, turn] = [0.6 / side, 0.7 * index];
  const [x, y] = [index % side, Math.floor(index / side)].map((cell) => (cell + 0.5) / side - 0.5);
  const [cos, sin] = [size * Math.cos(turn), size * Math.sin(turn)];
  const model = [cos, 0, -sin, 0, 0, size, 0, 0, sin, 0, cos, 0, 2.6 * x, 2 * y, 0, 1];
  const isByRows = is('transposed') || given.name.startsWith('rows');
  const laidOut = model.map((_, at) =>
    is('identity') ? Number(at % 5 === 0) : model[isByRows ? (at % 4) * 4 + (at >> 2) : at],
  );
  data.set(laidOut, 16 * index);
  colors.set(
    [0, 2, 4].map((channel) => 0.65 + 0.35 * Math.sin(turn + channel)),
    3 * index,
  );
  kinds[index] = 1 + (index % 3);
}
data.fill(0, is('zeros') ? 8 * amount : data.length);
data[16 * 3] = is('nan') ? Number.NaN : data[16 * 3];

const corners = [
  [1, 1, 1],
  [1, -1, -1],
  [-1, 1, -1],
  [-1, -1, 1],
];
const vertices = corners.flatMap((corner) => [...corner, ...corner.map((each) => 0.6 * each), 0.5, 0.25, 0, 1]);
const vertexArray1 = gl.createVertexArray();
const [buffer1, EBO, buffer3, buffer4, buffer5] = Array.from({ length: 5 }, () => gl.createBuffer());
const [rockVBO, instanceVBO, colorVBO, kindVBO] = [buffer1, buffer3, buffer4, buffer5];
gl.bindVertexArray(vertexArray1);
gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, EBO);
gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array([0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2]), gl.STATIC_DRAW);
gl.bindBuffer(gl.ARRAY_BUFFER, rockVBO);
gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([...vertices, ...(is('one-buffer') ? data : [])]), gl.STATIC_DRAW);
for (const location of [0, 1]) {
  gl.enableVertexAttribArray(location);
  gl.vertexAttribPointer(location, 3, gl.FLOAT, false, 40, 12 * location);
}
if (is('forgot-pointer')) {
  gl.vertexAttribPointer(5, 4, gl.FLOAT, false, 40, 24);
}

gl.bindBuffer(gl.ARRAY_BUFFER, colorVBO);
gl.bufferData(gl.ARRAY_BUFFER, colors, gl.STATIC_DRAW);
gl.vertexAttribPointer(2, is('color-size-4') ? 4 : 3, is('color-as-int') ? gl.INT : gl.FLOAT, false, 0, 0);
gl.vertexAttribDivisor(2, is('color-no-divisor') ? 0 : is('shared-color') ? 4 : 1);
if (is('constant')) {
  gl.vertexAttrib3f(2, 1, 0.5, 0);
} else {
  gl.enableVertexAttribArray(2);
}

gl.bindBuffer(gl.ARRAY_BUFFER, kindVBO);
gl.bufferData(gl.ARRAY_BUFFER, kinds, gl.STATIC_DRAW);
gl.enableVertexAttribArray(7);
if (is('float-pointer')) {
  gl.vertexAttribPointer(7, 1, gl.INT, false, 0, 0);
} else {
  gl.vertexAttribIPointer(7, 1, gl.INT, 0, 0);
}
gl.vertexAttribDivisor(7, 1);

function pointAtMatrices(stride, start) {
  for (let column = 0; column < 4; column++) {
    const offset = start + column * (is('offset-in-floats') ? 4 : 16);
    if (!(is('column-off') && column === 3) && !is('all-off')) {
      gl.enableVertexAttribArray(3 + column);
    }
    if (!(is('forgot-pointer') && column === 2) && !(is('no-pointer') && column === 1)) {
      gl.vertexAttribPointer(3 + column, is('size-3') ? 3 : 4, gl.FLOAT, false, stride, offset);
    }
    if (!is('no-divisor') && !(is('one-divisor') && column > 0) && !(is('last-divisor') && column === 3)) {
      gl.vertexAttribDivisor(3 + column, is('long-divisor') ? 1000 : 1);
    }
  }
}

gl.bindBuffer(gl.ARRAY_BUFFER, instanceVBO);
if (!is('never-filled')) {
  gl.bufferData(gl.ARRAY_BUFFER, is('sizeof-pointer') ? data.subarray(0, amount) : data, gl.STATIC_DRAW);
}
if (is('mesh-bound') || is('one-buffer')) {
  gl.bindBuffer(gl.ARRAY_BUFFER, rockVBO);
}
if (given.name.startsWith('interleaved')) {
  const records = [...kinds.keys()].flatMap((at) => [
    ...data.slice(16 * at, 16 * at + 16),
    ...colors.slice(3 * at, 3 * at + 3),
  ]);
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(records), gl.STATIC_DRAW);
  pointAtMatrices(is('interleaved') ? 76 : 64, 0);
  gl.vertexAttribPointer(2, 3, gl.FLOAT, false, 76, 64);
} else if (is('size-16')) {
  gl.enableVertexAttribArray(3);
  gl.vertexAttribPointer(3, 16, gl.FLOAT, false, 64, 0);
  gl.vertexAttribDivisor(3, 1);
} else if (!is('by-id') && !is('uniform-model')) {
  pointAtMatrices(Number(given.name.match(/^stride-(\d+)/)?.[1] ?? 64), is('one-buffer') ? 160 : 0);
}
if (is('other-buffer')) {
  gl.bindBuffer(gl.ARRAY_BUFFER, colorVBO);
  gl.vertexAttribPointer(6, 4, gl.FLOAT, false, 64, 48);
}
if (is('mesh-divisor') || is('normal-divisor')) {
  gl.vertexAttribDivisor(is('mesh-divisor') ? 0 : 1, 1);
}
if (is('indices-unbound')) {
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, null);
}

const moved = (x, z) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, z, 1];
const [projection, view] = [
  [1.5, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1.02, -1, 0, 0, -0.2, 0],
  moved(0, is('behind') ? 2.5 : -2.5),
];
const setMatrix = (name, values) => gl.uniformMatrix4fv(gl.getUniformLocation(program, name), false, values);
gl.useProgram(program);
if (is('block')) {
  gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, 'Camera'), 2);
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 2, gl.createBuffer());
  gl.bufferData(gl.UNIFORM_BUFFER, new Float32Array(projection), gl.STATIC_DRAW);
}
setMatrix('projection', projection);
setMatrix('model', data.subarray(32, 48));
gl.enable(gl.DEPTH_TEST);

window.errors = [];
function drawFrame() {
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  setMatrix(is('no-view') ? 'View' : 'view', view);
  if (is('uploads-again') || is('moves')) {
    // Other bytes, and the same picture.
    data[1] = is('moves') ? -data[1] : 0;
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, data);
  }
  if (is('stray-error')) {
    gl.enable(0x1234);
  }
  window.mend?.();
  const draw = (instances) =>
    gl.drawElementsInstanced(gl.TRIANGLES, is('count-in-bytes') ? 24 : 12, gl.UNSIGNED_SHORT, 0, instances);
  if (is('depth-pass')) {
    gl.colorMask(false, false, false, false);
    draw(amount);
    gl.colorMask(true, true, true, true);
    gl.depthFunc(gl.LEQUAL);
  }
  if (is('own-query')) {
    gl.beginQuery(gl.ANY_SAMPLES_PASSED, gl.createQuery());
  }
  if (is('multi')) {
    gl.getExtension('WEBGL_multi_draw').multiDrawElementsInstancedWEBGL(
      gl.TRIANGLES,
      [12],
      0,
      gl.UNSIGNED_SHORT,
      [0],
      0,
      [amount],
      0,
      1,
    );
  } else {
    draw(is('a-few') ? 3 : amount);
  }
  if (is('own-query')) {
    gl.endQuery(gl.ANY_SAMPLES_PASSED);
  }
  if (is('one-out-of-view')) {
    setMatrix('view', moved(50, -2.5));
    draw(1);
  }
  errors.push(gl.getError());
  if (!is('once')) {
    requestAnimationFrame(drawFrame);
  }
}
requestAnimationFrame(drawFrame);
