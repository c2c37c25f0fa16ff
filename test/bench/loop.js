// The CPU's time in the Lab's loop of draws, beside the same calls in plain JavaScript.
// Both use one context, program and vertex array, so only the language differs.
import { contextOf, fence, makeLab } from './stage.js';

const ROUNDS = 30;
// There is little to paint, so that the loops wait as little as possible for the GPU process.
const LIGHT = { method: 'loop', detail: 20, size: 0.05, view: 'inside', pitch: 80 };

/** The loop as a JavaScript programmer would write it, with its data kept in one array. */
function plainLoop(gl, calls, objects) {
  const uniforms = calls.filter(({ args }) => ['model', 'offset'].includes(args[0]?.label));
  const location = gl.getUniformLocation(gl.getParameter(gl.CURRENT_PROGRAM), uniforms[0].args[0].label);
  const { name, args } = calls.at(-1);
  if (name === 'drawArrays') {
    const [mode, first, count] = args;
    const offsets = Float32Array.from(uniforms.flatMap((call) => call.args.slice(1)));
    return () => {
      for (let index = 0; index < objects; index++) {
        gl.uniform2f(location, offsets[2 * index], offsets[2 * index + 1]);
        gl.drawArrays(mode, first, count);
      }
    };
  }
  const [mode, count, type, offset] = args;
  const matrices = Float32Array.from(uniforms.flatMap((call) => call.args[2]));
  return () => {
    for (let index = 0; index < objects; index++) {
      gl.uniformMatrix4fv(location, false, matrices, 16 * index, 16);
      gl.drawElements(mode, count, type, offset);
    }
  };
}

/** Gives each loop's times in milliseconds. They take turns, so that drift falls on both. */
export async function timeLoops(exp, count) {
  const lab = await makeLab({ exp, count, ...LIGHT });
  const gl = contextOf(lab);
  const loop = plainLoop(gl, await lab.trace(), count);
  const rest = () => new Promise((resolve) => setTimeout(resolve, 30));
  const samples = { go: [], javascript: [] };
  for (let round = -5; round < ROUNDS; round++) {
    await rest();
    await lab.set({});
    await rest();
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    const start = performance.now();
    loop();
    const ms = performance.now() - start;
    await fence(gl);
    // The first rounds let the browser compile both.
    if (round >= 0) {
      samples.go.push(lab.stats.submitMs);
      samples.javascript.push(ms);
    }
  }
  lab.remove();
  return samples;
}
