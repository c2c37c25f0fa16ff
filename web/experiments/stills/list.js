// Written by `make stills`. Do not edit.

/**
 * The height that an embed's controls take, below 360 px of width, below 600 px, and from there on.
 * @typedef {{ tiny: number, narrow: number, wide: number, isBeside: boolean }} Room
 * @typedef {{ file: string, shape: number }} Image its shape is its width over its height
 */

/** @type {{ name: string, settings: Record<string, string>, rooms: Record<string, Room>, images: Image[] }[]} */
export const STILLS = [
  {
    name: 'calls',
    settings: { exp: 'calls' },
    rooms: {
      compact: { wide: 232, isBeside: false, narrow: 281, tiny: 288 },
      figure: { wide: 81, isBeside: false, narrow: 122, tiny: 122 },
    },
    images: [
      { file: 'calls-0.webp', shape: 2.47 },
      { file: 'calls-1.webp', shape: 1.73 },
      { file: 'calls-2.webp', shape: 2.1 },
      { file: 'calls-3.webp', shape: 1.29 },
    ],
  },
  {
    name: 'instanceid',
    settings: { exp: 'instanceid' },
    rooms: {
      compact: { wide: 177, isBeside: false, narrow: 219, tiny: 219 },
      figure: { wide: 72, isBeside: false, narrow: 114, tiny: 114 },
    },
    images: [
      { file: 'instanceid-0.webp', shape: 1.88 },
      { file: 'instanceid-1.webp', shape: 1.73 },
      { file: 'instanceid-2.webp', shape: 1.06 },
      { file: 'instanceid-3.webp', shape: 2.55 },
    ],
  },
  {
    name: 'divisor',
    settings: { exp: 'divisor' },
    rooms: {
      compact: { wide: 322, isBeside: false, narrow: 364, tiny: 364 },
      figure: { wide: 0, isBeside: true, narrow: 111, tiny: 111 },
    },
    images: [
      { file: 'divisor-0.webp', shape: 2.14 },
      { file: 'divisor-1.webp', shape: 1.73 },
      { file: 'divisor-2.webp', shape: 2.89 },
      { file: 'divisor-3.webp', shape: 0.92 },
    ],
  },
  {
    name: 'matrix',
    settings: { exp: 'matrix' },
    rooms: {
      compact: { wide: 315, isBeside: false, narrow: 376, tiny: 393 },
      figure: { wide: 0, isBeside: true, narrow: 218, tiny: 218 },
    },
    images: [
      { file: 'matrix-0.webp', shape: 2.27 },
      { file: 'matrix-1.webp', shape: 2.81 },
      { file: 'matrix-2.webp', shape: 1.96 },
      { file: 'matrix-3.webp', shape: 0.92 },
      { file: 'matrix-4.webp', shape: 3.1 },
    ],
  },
  {
    name: 'asteroids',
    settings: { exp: 'asteroids' },
    rooms: {
      compact: { wide: 149, isBeside: false, narrow: 191, tiny: 191 },
      figure: { wide: 81, isBeside: false, narrow: 122, tiny: 122 },
    },
    images: [
      { file: 'asteroids-0.webp', shape: 2.35 },
      { file: 'asteroids-1.webp', shape: 1.73 },
      { file: 'asteroids-2.webp', shape: 0.98 },
      { file: 'asteroids-3.webp', shape: 2.64 },
    ],
  },
  {
    name: 'mistakes',
    settings: { exp: 'mistakes' },
    rooms: {
      compact: { wide: 252, isBeside: false, narrow: 334, tiny: 372 },
      figure: { wide: 0, isBeside: true, narrow: 50, tiny: 50 },
    },
    images: [
      { file: 'mistakes-0.webp', shape: 3.02 },
      { file: 'mistakes-1.webp', shape: 1.38 },
      { file: 'mistakes-2.webp', shape: 2.23 },
      { file: 'mistakes-3.webp', shape: 1.59 },
      { file: 'mistakes-4.webp', shape: 0.92 },
      { file: 'mistakes-5.webp', shape: 1.27 },
    ],
  },
  {
    name: 'practice',
    settings: { exp: 'practice' },
    rooms: {
      compact: { wide: 400, isBeside: false, narrow: 400, tiny: 400 },
      figure: { wide: 0, isBeside: true, narrow: 224, tiny: 224 },
    },
    images: [
      { file: 'practice-0.webp', shape: 3.88 },
      { file: 'practice-1.webp', shape: 1.96 },
      { file: 'practice-2.webp', shape: 4.3 },
      { file: 'practice-3.webp', shape: 2.25 },
      { file: 'practice-4.webp', shape: 0.92 },
      { file: 'practice-5.webp', shape: 3.27 },
    ],
  },
  {
    name: 'own',
    settings: { exp: 'own' },
    rooms: {
      compact: { wide: 390, isBeside: false, narrow: 390, tiny: 390 },
      figure: { wide: 0, isBeside: true, narrow: 204, tiny: 204 },
    },
    images: [
      { file: 'own-0.webp', shape: 2.62 },
      { file: 'own-1.webp', shape: 1.84 },
      { file: 'own-2.webp', shape: 4.05 },
      { file: 'own-3.webp', shape: 2.12 },
      { file: 'own-4.webp', shape: 0.92 },
    ],
  },
  {
    name: 'paths',
    settings: { exp: 'paths' },
    rooms: {
      compact: { wide: 185, isBeside: false, narrow: 280, tiny: 310 },
      figure: { wide: 97, isBeside: false, narrow: 139, tiny: 139 },
    },
    images: [
      { file: 'paths-0.webp', shape: 3.12 },
      { file: 'paths-1.webp', shape: 1.38 },
      { file: 'paths-2.webp', shape: 1.83 },
      { file: 'paths-3.webp', shape: 2.81 },
    ],
  },
  {
    name: 'millions',
    settings: { exp: 'millions' },
    rooms: {
      compact: { wide: 293, isBeside: false, narrow: 390, tiny: 390 },
      figure: { wide: 72, isBeside: false, narrow: 114, tiny: 114 },
    },
    images: [
      { file: 'millions-0.webp', shape: 2.24 },
      { file: 'millions-1.webp', shape: 1.38 },
      { file: 'millions-2.webp', shape: 2.58 },
      { file: 'millions-3.webp', shape: 1.64 },
    ],
  },
  {
    name: 'storage',
    settings: { exp: 'storage' },
    rooms: {
      compact: { wide: 273, isBeside: false, narrow: 361, tiny: 377 },
      figure: { wide: 81, isBeside: false, narrow: 122, tiny: 122 },
    },
    images: [
      { file: 'storage-0.webp', shape: 2.24 },
      { file: 'storage-1.webp', shape: 1.38 },
      { file: 'storage-2.webp', shape: 1.81 },
      { file: 'storage-3.webp', shape: 2.64 },
    ],
  },
  {
    name: 'forest',
    settings: { exp: 'forest' },
    rooms: {
      compact: { wide: 269, isBeside: false, narrow: 290, tiny: 316 },
      figure: { wide: 0, isBeside: true, narrow: 36, tiny: 62 },
    },
    images: [
      { file: 'forest-0.webp', shape: 1.88 },
      { file: 'forest-1.webp', shape: 1.38 },
      { file: 'forest-2.webp', shape: 2.36 },
      { file: 'forest-3.webp', shape: 0.92 },
      { file: 'forest-4.webp', shape: 1.21 },
    ],
  },
  {
    name: 'measure',
    settings: { exp: 'measure' },
    rooms: {
      compact: { wide: 176, isBeside: false, narrow: 184, tiny: 233 },
      figure: { wide: 0, isBeside: true, narrow: 93, tiny: 93 },
    },
    images: [
      { file: 'measure-0.webp', shape: 4.34 },
      { file: 'measure-1.webp', shape: 1.66 },
      { file: 'measure-2.webp', shape: 0.96 },
      { file: 'measure-3.webp', shape: 1.49 },
    ],
  },
  {
    name: 'topic-loop',
    settings: { exp: 'calls', count: '1000', method: 'loop' },
    rooms: { figure: { wide: 81, isBeside: false, narrow: 122, tiny: 122 } },
    images: [
      { file: 'topic-loop-0.webp', shape: 2.64 },
      { file: 'topic-loop-1.webp', shape: 1.7 },
    ],
  },
  {
    name: 'topic-commands',
    settings: { exp: 'calls', count: '24', panel: 'timeline' },
    rooms: { figure: { wide: 0, isBeside: true, narrow: 270, tiny: 270 } },
    images: [
      { file: 'topic-commands-0.webp', shape: 0.92 },
      { file: 'topic-commands-1.webp', shape: 5.63 },
    ],
  },
  {
    name: 'topic-overlap',
    settings: { exp: 'instanceid', apart: '0', controls: 'apart' },
    rooms: { figure: { wide: 50, isBeside: false, narrow: 86, tiny: 86 } },
    images: [
      { file: 'topic-overlap-0.webp', shape: 2.36 },
      { file: 'topic-overlap-1.webp', shape: 1.45 },
    ],
  },
  {
    name: 'topic-instance-id',
    settings: { exp: 'instanceid', count: '24' },
    rooms: { figure: { wide: 72, isBeside: false, narrow: 114, tiny: 114 } },
    images: [
      { file: 'topic-instance-id-0.webp', shape: 2.55 },
      { file: 'topic-instance-id-1.webp', shape: 1.64 },
    ],
  },
  {
    name: 'topic-data',
    settings: { exp: 'calls', count: '24', panel: 'diagram' },
    rooms: { figure: { wide: 0, isBeside: true, narrow: 221, tiny: 237 } },
    images: [
      { file: 'topic-data-0.webp', shape: 0.92 },
      { file: 'topic-data-1.webp', shape: 3.19 },
    ],
  },
  {
    name: 'topic-rhythms',
    settings: { exp: 'calls', count: '8', panel: 'diagram', instance: '3', vertex: '2', upto: 'on' },
    rooms: { figure: { wide: 0, isBeside: true, narrow: 221, tiny: 237 } },
    images: [
      { file: 'topic-rhythms-0.webp', shape: 0.92 },
      { file: 'topic-rhythms-1.webp', shape: 3.19 },
    ],
  },
  {
    name: 'topic-divisor',
    settings: { exp: 'divisor', divisor: '2' },
    rooms: { figure: { wide: 0, isBeside: true, narrow: 111, tiny: 111 } },
    images: [
      { file: 'topic-divisor-0.webp', shape: 0.92 },
      { file: 'topic-divisor-1.webp', shape: 1.61 },
    ],
  },
  {
    name: 'topic-pointer',
    settings: { exp: 'divisor', count: '8', divisor: '2', panel: 'diagram', instance: '5', vertex: '4' },
    rooms: { figure: { wide: 0, isBeside: true, narrow: 221, tiny: 253 } },
    images: [
      { file: 'topic-pointer-0.webp', shape: 0.92 },
      { file: 'topic-pointer-1.webp', shape: 3.19 },
    ],
  },
  {
    name: 'topic-wiring',
    settings: { exp: 'calls', count: '24', panel: 'array' },
    rooms: { figure: { wide: 0, isBeside: true, narrow: 210, tiny: 227 } },
    images: [
      { file: 'topic-wiring-0.webp', shape: 0.92 },
      { file: 'topic-wiring-1.webp', shape: 2.9 },
    ],
  },
  {
    name: 'topic-indices',
    settings: { exp: 'calls', count: '1', indices: 'on', controls: 'none' },
    rooms: { figure: { wide: 0, isBeside: true, narrow: 231, tiny: 236 } },
    images: [
      { file: 'topic-indices-0.webp', shape: 0.92 },
      { file: 'topic-indices-1.webp', shape: 3.5 },
    ],
  },
  {
    name: 'topic-mat4',
    settings: { exp: 'matrix', show: 'bytes' },
    rooms: { figure: { wide: 0, isBeside: true, narrow: 249, tiny: 249 } },
    images: [
      { file: 'topic-mat4-0.webp', shape: 0.92 },
      { file: 'topic-mat4-1.webp', shape: 4.24 },
    ],
  },
  {
    name: 'topic-bind',
    settings: { exp: 'mistakes', mistake: 'mesh-bound', controls: 'none' },
    rooms: { figure: { wide: 0, isBeside: true, narrow: 63, tiny: 97 } },
    images: [
      { file: 'topic-bind-0.webp', shape: 0.92 },
      { file: 'topic-bind-1.webp', shape: 1.33 },
    ],
  },
  {
    name: 'topic-belt',
    settings: { exp: 'asteroids', count: '10000', controls: 'count' },
    rooms: { figure: { wide: 50, isBeside: false, narrow: 86, tiny: 86 } },
    images: [
      { file: 'topic-belt-0.webp', shape: 2.36 },
      { file: 'topic-belt-1.webp', shape: 1.45 },
    ],
  },
  {
    name: 'topic-sub-meshes',
    settings: { exp: 'asteroids', count: '200', shape: 'tree', controls: 'shape,method' },
    rooms: { figure: { wide: 81, isBeside: false, narrow: 123, tiny: 123 } },
    images: [
      { file: 'topic-sub-meshes-0.webp', shape: 2.64 },
      { file: 'topic-sub-meshes-1.webp', shape: 1.71 },
    ],
  },
  {
    name: 'topic-vertex-work',
    settings: { exp: 'asteroids', count: '1000', controls: 'method' },
    rooms: { figure: { wide: 50, isBeside: false, narrow: 86, tiny: 86 } },
    images: [
      { file: 'topic-vertex-work-0.webp', shape: 2.36 },
      { file: 'topic-vertex-work-1.webp', shape: 1.45 },
    ],
  },
  {
    name: 'topic-uniforms',
    settings: { exp: 'paths', count: '50', method: 'uniforms', limit: 'uniforms', controls: 'none' },
    rooms: { figure: { wide: 0, isBeside: true, narrow: 167, tiny: 167 } },
    images: [
      { file: 'topic-uniforms-0.webp', shape: 0.92 },
      { file: 'topic-uniforms-1.webp', shape: 2.16 },
    ],
  },
  {
    name: 'topic-buffers',
    settings: { exp: 'paths', count: '1000', method: 'ubo', limit: 'ubo' },
    rooms: { figure: { wide: 0, isBeside: true, narrow: 195, tiny: 195 } },
    images: [
      { file: 'topic-buffers-0.webp', shape: 0.92 },
      { file: 'topic-buffers-1.webp', shape: 2.59 },
    ],
  },
];

/** @type {Record<string, string>} by experiment, as a query */
export const DEFAULTS = {
  calls: 'count=100&method=instanced&indices=off',
  instanceid: 'count=100&apart=1&scale=on&labels=on',
  divisor: 'divisor=1&offsetdivisor=1&count=24',
  matrix: 'show=numbers&translation=2&rotation=30&scaling=1.5&order=trs&stride=64&offset=48&nodivisor=none',
  asteroids:
    'count=100000&method=instanced&view=overview&rotate=on&radius=150&spread=25&size=auto&detail=80&backdrop=on&seed=1&yaw=0&pitch=0&zoom=1&shape=rock',
  mistakes: 'mistake=none&guess=off',
  practice: 'task=offsets',
  own: '',
  paths:
    'method=attributes&count=10000&motion=static&view=overview&rotate=on&radius=150&spread=25&size=auto&detail=80&backdrop=on&seed=1&yaw=0&pitch=0&zoom=1&shape=rock&limit=none',
  millions:
    'count=1000000&cull=on&lod=on&impostors=on&thin=on&compact=on&view=overview&rotate=on&radius=150&spread=25&size=auto&detail=80&backdrop=on&seed=1&yaw=0&pitch=0&zoom=1&tint=off&fly=off&frozen=off&motion=static',
  storage:
    'method=splat&count=1000000&view=overview&rotate=on&radius=150&spread=25&size=auto&detail=80&backdrop=on&seed=1&yaw=0&pitch=0&zoom=1&tint=off&fly=off&frozen=off&motion=static',
  forest:
    'count=50000&view=inside&question=looks&colors=on&layers=on&wind=on&stretch=on&multidraw=off&upload=one&leaves=cutout&cull=on&impostors=on&tint=off&rotate=on&backdrop=on&seed=1&yaw=0&pitch=0&zoom=1',
  measure: 'count=50000&view=overview&size=3&shape=rock&seconds=30&radius=150&spread=25&seed=1',
};
