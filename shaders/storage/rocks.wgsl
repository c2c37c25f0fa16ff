// Rock number i of the belt, exactly as scene.Belt.Rock and Matrix make it, so
// that no rock has to be stored or uploaded.
#include "storage/frame.wgsl"

const cellCount = 1024u;
const rockReach = 2.2;

// A cell's middle and half width, in spreads from the ring, and its place in the deal.
struct Cell {
  middle: f32,
  half: f32,
  rank: u32,
}

@group(0) @binding(1) var<storage, read> cells: array<Cell, cellCount>;

// WGSL has no 64-bit integers, so one is a pair, low half first.
fn times(a: vec2u, b: vec2u) -> vec2u {
  let halves = vec4u(a.x & 0xFFFFu, a.x >> 16u, b.x & 0xFFFFu, b.x >> 16u);
  let middle = halves.y * halves.z + ((halves.x * halves.z) >> 16u);
  let carry = (halves.x * halves.w + (middle & 0xFFFFu)) >> 16u;
  return vec2u(a.x * b.x, halves.y * halves.w + (middle >> 16u) + carry + a.x * b.y + a.y * b.x);
}

fn folded(value: vec2u, by: u32) -> vec2u {
  return value ^ vec2u((value.x >> by) | (value.y << (32u - by)), value.y >> by);
}

// SplitMix64.
fn hash(given: vec2u) -> vec2u {
  let low = given.x + 0x7F4A7C15u;
  var value = vec2u(low, given.y + 0x9E3779B9u + u32(low < given.x));
  value = times(folded(value, 30u), vec2u(0x1CE4E5B9u, 0xBF58476Du));
  value = times(folded(value, 27u), vec2u(0x133111EBu, 0x94D049BBu));
  return folded(value, 31u);
}

// A sine and a cosine, of an angle in turns. A GPU's own may be off by a rock's width at the belt's radius.
fn sinCos(turns: f32) -> vec2f {
  let x = 6.2831853 * (abs(fract(turns + vec2f(-0.25, 0.0)) - 0.5) - 0.25);
  let s = x * x;
  return x * (1.0 + s * (-1.0 / 6.0 + s * (1.0 / 120.0 + s * (-1.0 / 5040.0 + s * (1.0 / 362880.0 - s * 2.5052e-8)))));
}

// The angle at which a cell starts, in turns, with its band's orbit.
fn turnsOf(cell: u32) -> f32 {
  return f32(cell & 127u) / 128.0 + frame.bandTurns[cell >> 9u][(cell >> 7u) & 3u];
}

fn outwardOf(cell: u32) -> vec3f {
  let outward = sinCos(turnsOf(cell) + 0.5 / 128.0);
  return vec3f(outward.x, 0.0, outward.y);
}

fn middleOf(cell: u32) -> vec3f {
  return (frame.ring.x + frame.ring.y * cells[cell].middle) * outwardOf(cell);
}

// How far out, in spreads, the given share of the rocks in a direction lie.
fn offsetAt(direction: vec2f, share: f32) -> f32 {
  let long = max(abs(direction.x), abs(direction.y));
  let short = min(abs(direction.x), abs(direction.y));
  let fromMiddle = abs(2.0 * share - 1.0);
  let inner = fromMiddle * long;
  let offset = select(inner, long + short - 2.0 * sqrt(long * short * (1.0 - fromMiddle)), inner > long - short);
  return select(offset, -offset, share < 0.5);
}

struct Rock {
  centre: vec3f,
  scale: f32,
  // Its axis and its spin, a byte each.
  pose: u32,
}

// Where a rock is in its cell, in 8 bytes that suit a ring of any size. The first word has 23 bits
// for how far out it is, above 9 for its angle. The second has its height, above 8 bits for its scale.
alias Place = vec2u;
const stepsPerSpread = 2097152.0;

fn diceOf(number: u32) -> vec2u {
  return hash(vec2u(number, frame.seed));
}

fn placeOf(cell: u32, slot: u32, dice: vec2u) -> Place {
  // Its layer and size class, of 5 and 3. Floats divide faster than integers, and are exact here.
  let turn = f32(i32(slot + ((cell * 0x9E3779B1u) >> 16u))) + 0.5;
  let strand = vec2u(vec2i(turn - vec2f(5.0, 3.0) * floor(turn * vec2f(0.2, 1.0 / 3.0))));
  let angle = dice.x & 511u;
  let direction = sinCos(f32(i32(((cell & 127u) << 9u) + angle)) / 65536.0);
  let share = f32(i32(((cell >> 7u) << 16u) + (dice.x >> 16u))) / 524288.0;
  let offset = u32(i32((offsetAt(direction, share) + 2.0) * stepsPerSpread + 0.5));
  let height = (strand.x << 16u) + (dice.y & 0xFFFFu);
  let scale = strand.y * 85u + (((dice.y >> 16u) * 85u) >> 16u);
  return Place((offset << 9u) + angle, (height << 8u) + scale);
}

fn poseOf(dice: vec2u) -> u32 {
  return hash(dice).x;
}

// turns is the cell's, from turnsOf.
fn rockFrom(place: Place, pose: u32, turns: f32) -> Rock {
  let steps = vec4f(vec4i(vec4u(place.x & 511u, place.x >> 9u, place.y >> 8u, place.y & 255u)));
  let direction = sinCos(turns + steps.x / 65536.0);
  let radius = frame.ring.x + frame.ring.y * (steps.y / stepsPerSpread - 2.0);
  let height = frame.ring.y * (steps.z * (0.16 / 65536.0) - 0.4);
  return Rock(vec3f(radius * direction.x, height, radius * direction.y), 0.05 + steps.w * (0.2 / 255.0), pose);
}

fn rockAt(cell: u32, slot: u32, number: u32) -> Rock {
  let dice = diceOf(number);
  return rockFrom(placeOf(cell, slot, dice), poseOf(dice), turnsOf(cell));
}

fn turnOf(rock: Rock) -> mat3x3f {
  let pose = 255.0 * unpack4x8unorm(rock.pose);
  // Small rocks tumble faster. The floor is of the scale's step, over 32.
  let spin = sinCos(pose.w / 256.0 + frame.tumble * (8.0 - floor((rock.scale - 0.0496) * (1275.0 / 32.0))));
  let axis = normalize(pose.xyz - 127.5);
  let s = spin.x * axis;
  let k = (1.0 - spin.y) * axis;
  return mat3x3f(
    k.x * axis + vec3f(spin.y, s.z, -s.y),
    k.y * axis + vec3f(-s.z, spin.y, s.x),
    k.z * axis + vec3f(s.y, -s.x, spin.y));
}

fn isInView(rock: Rock) -> bool {
  let sides = vec4f(rock.centre, 1.0) * mat4x4f(frame.planes[0], frame.planes[1], frame.planes[2], frame.planes[3]);
  return min(min(sides.x, sides.y), min(sides.z, sides.w)) >= -rockReach * rock.scale * frame.size;
}
