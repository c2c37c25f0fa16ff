// Counts, from outside a contestant, the work that one frame hands to the GPU. A software
// renderer's times misprice that work, so the tables give both.

const NONE = { vertices: 0, threads: 0, atomics: 0, bytes: 0 };
let work = { ...NONE };

/** Returns the function that undoes it. `note` may return other arguments for the call. */
function watch(owner, name, note) {
  const original = owner[name];
  owner[name] = function (...args) {
    const other = note.apply(this, args);
    return original.apply(this, Array.isArray(other) ? other : args);
  };
  return () => Object.assign(owner, { [name]: original });
}

function add(kind, amount) {
  work[kind] += amount;
}

/** The bytes of a typed array that a call takes, given its optional offset and length in elements. */
const bytesOf = (data, offset = 0, length = 0) =>
  length * (data.BYTES_PER_ELEMENT ?? 1) || data.byteLength - offset * (data.BYTES_PER_ELEMENT ?? 1);

/** The Lab binds each method once, so this has to come before its context. */
export function watchWebGL() {
  const gl = WebGL2RenderingContext.prototype;
  watch(gl, 'drawArrays', (_mode, _first, count) => add('vertices', count));
  watch(gl, 'drawElements', (_mode, count) => add('vertices', count));
  watch(gl, 'drawArraysInstanced', (_mode, _first, count, instances) => add('vertices', count * instances));
  watch(gl, 'drawElementsInstanced', (_mode, count, _type, _at, instances) => add('vertices', count * instances));
  watch(gl, 'bufferData', (_target, data, _usage, ...part) => add('bytes', data.buffer ? bytesOf(data, ...part) : 0));
  watch(gl, 'bufferSubData', (_target, _at, data, ...part) => add('bytes', bytesOf(data, ...part)));
  watch(gl, 'copyBufferSubData', (...args) => add('bytes', args[4]));
}

export async function workOfWebGL(frame) {
  work = { ...NONE };
  await frame();
  return work;
}

/** The same WGSL, but each thread and each atomic operation also counts itself. */
function selfCounting(code) {
  const counted = code
    .replace(/(@compute[^{]*\{)/g, '$1 atomicAdd(&tally[0], 1u);')
    .replace(/(atomic(?!Load|Store)\w+\(&(?!tally)[^,]+,)/g, '$1 tallied() + ');
  return `${counted}
    @group(1) @binding(0) var<storage, read_write> tally: array<atomic<u32>, 2>;
    fn tallied() -> u32 { atomicAdd(&tally[1], 1u); return 0u; }`;
}

async function wordsOf(device, buffer, offset) {
  const copy = device.createBuffer({ size: 8, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(buffer, offset, copy, 0, 8);
  device.queue.submit([encoder.finish()]);
  await copy.mapAsync(GPUMapMode.READ);
  return new Uint32Array(copy.getMappedRange());
}

/** Counting slows the shaders down, so it is done on a contestant of its own, which `make` gives. */
export async function workOfWebGPU(make) {
  let device;
  let tally;
  let indirect = [];
  const undo = [
    watch(GPUAdapter.prototype, 'requestDevice', ({ requiredLimits, ...rest } = {}) => [
      { ...rest, requiredLimits: { ...requiredLimits, maxStorageBuffersPerShaderStage: 9 } },
    ]),
    watch(GPUDevice.prototype, 'createShaderModule', function (descriptor) {
      device = this;
      return [
        descriptor.code.includes('@compute') ? { ...descriptor, code: selfCounting(descriptor.code) } : descriptor,
      ];
    }),
    watch(GPUDevice.prototype, 'createBuffer', (descriptor) => [
      {
        ...descriptor,
        usage: descriptor.usage | (descriptor.usage & GPUBufferUsage.INDIRECT && GPUBufferUsage.COPY_SRC),
      },
    ]),
    watch(GPUComputePassEncoder.prototype, 'setPipeline', function (pipeline) {
      const entries = [{ binding: 0, resource: { buffer: newTally() } }];
      this.setBindGroup(1, device.createBindGroup({ layout: pipeline.getBindGroupLayout(1), entries }));
    }),
    watch(GPURenderPassEncoder.prototype, 'draw', (count, instances = 1) => add('vertices', count * instances)),
    watch(GPURenderPassEncoder.prototype, 'drawIndexed', (count, instances = 1) => add('vertices', count * instances)),
    ...['drawIndirect', 'drawIndexedIndirect'].map((name) =>
      watch(GPURenderPassEncoder.prototype, name, (...place) => indirect.push(place)),
    ),
    watch(GPUQueue.prototype, 'writeBuffer', (_buffer, _at, data, ...part) => add('bytes', bytesOf(data, ...part))),
    watch(GPUCommandEncoder.prototype, 'copyBufferToBuffer', (...args) => add('bytes', args[4])),
    watch(GPUCommandEncoder.prototype, 'clearBuffer', (_buffer, _at, size) => add('bytes', size)),
  ];
  function newTally() {
    tally ??= device.createBuffer({ size: 8, usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC });
    return tally;
  }

  const contestant = await make();
  await contestant.frame();
  [work, indirect, tally] = [{ ...NONE }, [], undefined];
  await contestant.frame();
  const counted = { ...work };
  for (const restore of undo) {
    restore();
  }
  [counted.threads, counted.atomics] = tally ? await wordsOf(device, tally, 0) : [0, 0];
  for (const [buffer, offset] of indirect) {
    const [count, instances] = await wordsOf(device, buffer, offset);
    counted.vertices += count * instances;
  }
  contestant.remove();
  return counted;
}
