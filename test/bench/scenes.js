// What the benchmark compares. A contestant is [name, kind, options]. Of the options,
// `ownLook` says that its picture is not compared, and `still` that its camera never moves.
import { FOREST_SCENES } from './forest-scenes.js';

const ASTEROIDS = ['lab', { exp: 'asteroids', still: true }];
const MILLIONS = ['millions', 'lab', { exp: 'millions' }];
const SPLAT = ['storage, splat', 'labOnWebGPU'];

// Its lighting is simpler than the Lab's.
const USUAL_EZ = ['@three.ez, usual set-up', 'usualEz', { ownLook: true }];

// The peer is tried at each of these, and runs at the fastest that keeps the
// picture. The pixels are where its 80-, 20- and 8-triangle levels take over.
const EZ_TUNINGS = [
  [600, 300, 150],
  [64, 14, 10],
  [64, 24, 10],
  [64, 14, 5],
  [64, 14],
  [160, 64],
].flatMap((pixels) => [true, false].map((bvh) => ({ pixels, bvh })));

const BELTS = {
  inside: { title: '100,000 rocks, from inside', values: { count: 100_000, view: 'inside' }, moves: true },
  overview: { title: '100,000 rocks, overview', values: { count: 100_000, view: 'overview' } },
  million: { title: '1,000,000 rocks, overview', values: { count: 1_000_000, view: 'overview' } },
};

/** The belts of `millions`, and then those of `splat`. */
function tunedBelts() {
  const belts = Object.entries(BELTS).map(([id, belt]) => [id, { ...belt, reference: ASTEROIDS }]);
  // In the largest belt every rock is at the last level, so only the BVH is left to choose.
  const peerOf = (id) => ({ kind: 'ez', tunings: id === 'million' ? EZ_TUNINGS.slice(0, 2) : EZ_TUNINGS });
  return Object.fromEntries([
    ...belts.map(([id, belt]) => [id, { ...belt, contestants: [MILLIONS, USUAL_EZ], peer: peerOf(id) }]),
    ...belts.map(([id, belt]) => [
      `splat-${id}`,
      { ...belt, title: `WebGPU: ${belt.title}`, contestants: [SPLAT, USUAL_EZ], usesWebGPU: true },
    ]),
  ]);
}

const FEW = { count: 10_000, view: 'overview', size: 3 };
const scaled = (name, kind, options) => [name, kind, { ...options, size: 'auto' }];

export const SCENES = {
  plain: {
    title: '10,000 rocks, plain instancing',
    values: FEW,
    reference: ASTEROIDS,
    contestants: [
      ['raw WebGL2', 'raw'],
      ['asteroids', ...ASTEROIDS],
      ['three.js InstancedMesh', 'three'],
      ['Babylon.js thin instances', 'babylon'],
      MILLIONS,
    ],
  },
  ...tunedBelts(),
  scale: {
    title: 'Overview, size=auto',
    values: { count: 1, view: 'overview' },
    contestants: [
      scaled('millions, 1 million', 'lab', { exp: 'millions', count: 1_000_000 }),
      scaled('millions, 10 million', 'lab', { exp: 'millions', count: 10_000_000 }),
      scaled('splat, 1 million', 'labOnWebGPU', { count: 1_000_000 }),
      scaled('splat, 100 million', 'labOnWebGPU', { count: 100_000_000 }),
    ],
    usesWebGPU: true,
  },
  read: {
    title: 'WebGPU: 10,000 rocks, overview',
    values: FEW,
    reference: ASTEROIDS,
    contestants: [
      ['three.js, attributes', 'threeOnWebGPU'],
      ['three.js, storage buffer', 'threeOnWebGPU', { inStorage: true }],
      ['storage, read', 'labOnWebGPU', { method: 'read' }],
      ['storage, compute', 'labOnWebGPU', { method: 'compute' }],
    ],
    usesWebGPU: true,
  },
  ...FOREST_SCENES,
};
