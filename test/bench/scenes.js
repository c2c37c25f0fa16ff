// What the benchmark compares. A contestant is [name, kind, options].
import { FOREST_SCENES } from './forest-scenes.js';

const MILLIONS = ['millions', 'lab', { exp: 'millions' }];
const SPLAT = ['storage, splat', 'labOnWebGPU'];

// Its lighting is not the Lab's, so its picture is not compared.
const USUAL_EZ = ['@three.ez, usual set-up', 'usualEz', { ownLook: true }];

const FULL_DETAIL = [
  ['asteroids', 'lab', { exp: 'asteroids' }],
  ['raw WebGL2', 'raw'],
  ['three.js InstancedMesh', 'three'],
  ['Babylon.js thin instances', 'babylon'],
];

// The peer is tried at each of these, and runs at the fastest that keeps the
// picture. The pixels are where its 80-, 20- and 8-triangle levels take over.
export const EZ_TUNINGS = [
  [600, 300, 150],
  [64, 14, 10],
  [64, 24, 10],
  [64, 14, 5],
  [64, 14],
  [160, 64],
].flatMap((pixels) => [true, false].map((bvh) => ({ pixels, bvh })));

/** The first contestant's picture is the reference. */
export const SCENES = {
  inside: {
    title: '100k inside',
    values: { count: 100_000, view: 'inside' },
    contestants: [...FULL_DETAIL, MILLIONS, SPLAT, USUAL_EZ],
    ez: EZ_TUNINGS,
  },
  overview: {
    title: '100k overview',
    values: { count: 100_000, view: 'overview' },
    contestants: [...FULL_DETAIL, MILLIONS, SPLAT, USUAL_EZ],
    ez: EZ_TUNINGS,
  },
  million: {
    title: '1M overview',
    values: { count: 1_000_000, view: 'overview' },
    // A million full rocks take a software renderer over a minute: once is enough.
    reference: ['asteroids', 'lab', { exp: 'asteroids' }],
    contestants: [MILLIONS, SPLAT, USUAL_EZ],
    // From here every rock is at the last level, so only the BVH is left to choose.
    ez: EZ_TUNINGS.slice(0, 2),
  },
  scale: {
    title: 'overview, size=auto',
    values: { count: 1, view: 'overview' },
    contestants: [
      ['millions 1M', 'lab', { exp: 'millions', count: 1_000_000, size: 'auto' }],
      ['millions 10M', 'lab', { exp: 'millions', count: 10_000_000, size: 'auto' }],
      ['splat 1M', 'labOnWebGPU', { count: 1_000_000, size: 'auto' }],
      ['splat 100M', 'labOnWebGPU', { count: 100_000_000, size: 'auto' }],
    ],
    differentPictures: true,
  },
  read: {
    title: '10k overview, on WebGPU',
    values: { count: 10_000, view: 'overview', size: 3 },
    reference: ['asteroids', 'lab', { exp: 'asteroids' }],
    contestants: [
      ['three.js WebGPURenderer', 'threeOnWebGPU', { ownLook: true }],
      ['storage, read', 'labOnWebGPU', { method: 'read' }],
      ['storage, compute', 'labOnWebGPU', { method: 'compute' }],
    ],
  },
  ...FOREST_SCENES,
};
