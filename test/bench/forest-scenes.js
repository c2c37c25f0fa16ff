// The forest's part of the benchmark, in the form of scenes.js.
const plainOf = (own) => ['forest', { own, cull: 'off', impostors: 'off', still: true }];

const contestantsOf = (own) => [
  ['forest', 'forest', { own }],
  ['forest, 1 million trees', 'forest', { own, count: 1_000_000, ownLook: true }],
];

// The peer's levels of 250, 60, 24 and 12 triangles take over at these distances, in metres.
const TRIANGLES = [250, 60, 24, 12];
const DISTANCES = [
  [20, 60, 120, 250],
  [30, 50, 80, 150],
  [30, 60, 120, 250],
  [40, 60, 100, 200],
  [40, 60, 150, 400],
  [40, 100, 250, 600],
];

const values = { exp: 'forest', count: 50_000 };

export const FOREST_SCENES = {
  // A simplifier can do nothing with cards of leaves, so the peer meets a solid tree.
  forest: {
    title: '50,000 solid trees, eye level',
    values,
    moves: true,
    reference: plainOf(true),
    contestants: contestantsOf(true),
    peer: {
      kind: 'forestEz',
      tunings: DISTANCES.flatMap((distances) =>
        [false, true].map((sorted) => ({
          levels: distances.map((metres, level) => [TRIANGLES[level], metres]),
          sorted,
        })),
      ),
    },
  },
  species: {
    title: '50,000 leafy trees, eye level',
    values,
    reference: plainOf(false),
    contestants: [['plain instancing', ...plainOf(false)], ...contestantsOf(false)],
  },
};
