// The pictures that every engine draws, in order. A case has settings, checks,
// and how far (`within`) its picture may be from Chromium's.
import { IDS, lightly, usesWebGPU } from '../support/experiments.js';
import { expectErrorsNamed, inspect, loadLeaf, loadModel, loseAndRestore, measure, practise } from './actions.js';
import * as is from './checks.js';

export const PLAIN = { guard: 'off', aa: 'off', time: 0, lang: 'en' };

/** Rocks on black and large enough to cover pixels, so that they alone are compared. */
export const ROCKS = { count: 1500, detail: 20, size: 8, backdrop: 'off', rotate: 'off' };

export const cases = [];
const add = (name, values, checks, more) => cases.push({ name, values: { ...PLAIN, ...values }, checks, ...more });

add('calls', { exp: 'calls' }, [is.squares(100), is.solid]);
add('calls by loop', { exp: 'calls', method: 'loop' }, [is.sameAs('calls')]);
add('calls, tiny quads', { exp: 'calls', count: 2000 }, [is.squares(2000), is.solid]);
add('instanceid', { exp: 'instanceid', labels: 'off' }, [is.squares(100), is.solid, is.growing]);
add('instanceid labels', { exp: 'instanceid', count: 24, scale: 'off' }, [is.squares(24), is.labelled]);
for (const divisor of [1, 2, 3, 8]) {
  add(`divisor ${divisor}`, { exp: 'divisor', divisor }, [is.squares(24), is.coloursSharedBy(divisor)]);
}
add('divisor 0', { exp: 'divisor', divisor: 0 }, [is.squares(24), is.shadedPerVertex]);
add('offset divisor 3', { exp: 'divisor', offsetdivisor: 3 }, [is.squares(8), is.piledUp]);
add('offset divisor 0', { exp: 'divisor', offsetdivisor: 0 }, [is.drawn, is.unlike('divisor 1')]);

const asteroids = { exp: 'asteroids', ...ROCKS };
add('asteroids', asteroids, [is.drawn]);
add('asteroids by loop', { ...asteroids, method: 'loop' }, [is.sameAs('asteroids')]);
add('asteroids from the top', { ...asteroids, view: 'top' }, [is.ring]);
add('asteroids from inside', { ...asteroids, view: 'inside', detail: 320, count: 500, size: 3 }, [is.drawn]);
add('asteroids and planet', { ...asteroids, backdrop: 'on', detail: 80 }, [is.planetLit]);
add('asteroids a day later', { ...asteroids, backdrop: 'on', rotate: 'on', time: 86_430 }, [is.planetLit]);
const trees = { shape: 'tree', count: 300, size: 16 };
add('trees', { ...asteroids, ...trees }, [
  is.shows('green', (red, green, blue) => green > 40 && green > 1.2 * red && green > 1.2 * blue),
]);

// 1,500 rocks are more than one batch of uniforms in every engine.
const paths = { ...asteroids, exp: 'paths' };
const orbiting = { motion: 'orbit', time: 40 };
add('paths orbiting', { ...paths, ...orbiting }, [is.drawn, is.unlike('asteroids')]);
for (const method of ['attributes', 'loop', 'merged', 'uniforms', 'ubo', 'texture', 'feedback']) {
  add(`paths by ${method}`, { ...paths, method }, [is.sameAs('asteroids')]);
  add(`paths by ${method}, orbiting`, { ...paths, method, ...orbiting }, [is.sameAs('paths orbiting')]);
}
add('paths of trees', { ...paths, ...trees, method: 'texture' }, [is.sameAs('trees')]);

// At this size the nearest rocks are meshes, and the farthest are points.
const near = { ...ROCKS, count: 4000, detail: 80, size: 2, view: 'inside' };
const millions = { exp: 'millions', ...near };
add('asteroids near and far', { exp: 'asteroids', ...near }, [is.drawn]);
add('millions', millions, [is.resembles('asteroids near and far', 0.1)]);
for (const key of ['cull', 'lod', 'impostors', 'thin', 'compact']) {
  add(`millions, ${key} off`, { ...millions, [key]: 'off' }, [is.resembles('asteroids near and far', 0.1)]);
}
add('millions tinted', { ...millions, tint: 'on' }, [is.drawn, is.unlike('millions'), is.colourful]);
add('millions frozen', { ...millions, frozen: 'on', size: 6 }, [is.drawn, is.unlike('millions')]);
add('millions flying', { ...millions, fly: 'on', time: 9 }, [is.drawn, is.unlike('millions')]);
add('paths near and far, orbiting', { exp: 'paths', ...near, ...orbiting }, [is.unlike('asteroids near and far')]);
add('millions orbiting', { ...millions, ...orbiting }, [is.resembles('paths near and far, orbiting', 0.1)]);

const dense = { exp: 'millions', count: 300_000, size: 1, backdrop: 'off', rotate: 'off', view: 'top' };
add('dense belt, not thinned', { ...dense, thin: 'off' }, [is.ring]);
add('dense belt', dense, [is.ring, is.resembles('dense belt, not thinned', 0.1)]);
add('dense belt and planet', { ...dense, backdrop: 'on', view: 'overview', size: 'auto' }, [is.planetLit]);

add('no mistake', { exp: 'mistakes' }, [is.drawn, is.halvesAlike]);
const MISTAKES = ['no-divisor', 'first-column', 'mesh-bound', 'stride-16', 'transposed', 'no-instance-data'];
for (const mistake of [...MISTAKES, 'divisor-leak', 'stale-buffer', 'long-axis']) {
  add(`mistake ${mistake}`, { exp: 'mistakes', mistake }, [is.wrongOnTheRight('no mistake')], {
    act: expectErrorsNamed,
  });
}
for (const mistake of ['one-attribute', 'short-buffer']) {
  add(`mistake ${mistake}`, { exp: 'mistakes', mistake }, [is.wrongOnTheRight('no mistake')], {
    act: expectErrorsNamed,
    mayComplain: /GL error|WebGL/,
    // Chromium draws what a short buffer holds; the others refuse the draw.
    within: mistake === 'short-buffer' ? null : undefined,
  });
}
add('practice', { exp: 'practice', task: 'repair' }, [is.drawn], { act: practise });
add('asteroids after the mistakes', asteroids, [is.sameAs('asteroids')]);

add('the inspector', { exp: 'divisor', divisor: 3 }, [is.sameAs('divisor 3')], {
  act: inspect(23),
  // Fetch reads the very buffers of a draw, in the middle of it. Firefox advises against that.
  mayComplain: /getBufferSubData: Reading from a buffer with usage other than/,
});
add('measure', { exp: 'measure', seconds: 5 }, [is.planetLit]);
add('measure after a run', { exp: 'measure', seconds: 5 }, [is.sameAs('measure')], { act: measure });

add('calls antialiased', { exp: 'calls', aa: 'on' }, [is.squares(100), is.resembles('calls', 0.08)]);
add('asteroids antialiased', { ...asteroids, backdrop: 'on', detail: 80, aa: 'on' }, [
  is.planetLit,
  is.unlike('asteroids and planet'),
  is.resembles('asteroids and planet', 0.1),
]);
add('millions antialiased', { ...millions, aa: 'on' }, [is.resembles('millions', 0.1)]);
add('dense belt antialiased', { ...dense, aa: 'on' }, [is.ring, is.resembles('dense belt', 0.1)]);
add('asteroids after a lost context', asteroids, [is.sameAs('asteroids')], {
  act: loseAndRestore,
  mayComplain: /CONTEXT_LOST_WEBGL|context (was )?lost/,
});

const forest = { exp: 'forest', count: 3000, view: 'overview' };
const daylit = [
  is.shows('sky', (red, _, blue) => blue > 150 && blue > red + 20),
  is.shows('leaves', (red, green, blue) => green > red && green > 1.5 * blue),
];
add('forest', { ...forest, view: 'inside' }, daylit);
add('forest from above', forest, daylit);
const meshes = { ...forest, count: 200, impostors: 'off', backdrop: 'off' };
add('forest of meshes', meshes, [is.drawn]);
add('forest by multi-draw', { ...meshes, multidraw: 'on' }, [is.resembles('forest of meshes', 0.01)]);

for (const id of IDS.filter((id) => !usesWebGPU(id) && !cases.some(({ values }) => values.exp === id))) {
  add(id, lightly(id, 1000), [is.drawn]);
}

// Last, because the model stays.
const red = is.shows('red', (red, green, blue) => red > 40 && red > 3 * Math.max(green, blue));
const blue = is.shows('blue', (red, green, blue) => blue > 40 && blue > 3 * Math.max(red, green));
const few = { count: 200, size: 20 };
add('a loaded model', { ...asteroids, ...few }, [red, blue], { act: loadModel });
add('a loaded model by uniform blocks', { ...paths, ...few, method: 'ubo' }, [is.sameAs('a loaded model')]);
add('a loaded GLB with cut-outs and vertex colours', { ...asteroids, ...few }, [red], { act: loadLeaf });
