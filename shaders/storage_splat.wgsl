#include "survivors.wgsl"
#include "crowd.wgsl"
#include "sample.wgsl"

struct Work {
  dispatch: vec3u,
  count: u32,
  runs: array<u32>,
}

@group(0) @binding(5) var<storage, read> work: Work;
// The normals of the rock from 16 x 16 directions, 32 x 32 each (package field).
@group(0) @binding(6) var<storage, read> atlas: array<u32>;

// Wider than this, in samples from its centre, a rock is too much for one thread.
const widest = 24.0;

// [show]
@group(0) @binding(7) var<storage, read_write> splats: array<atomic<u32>>;

// One thread for each rock that the plan lists.
@compute @workgroup_size(runSlots)
fn splat(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let index = group.y * runsPerRow + group.x;
  if (index >= work.count) {
    return;
  }
  let cell = work.runs[index] & (cellCount - 1u);
  let slot = (work.runs[index] >> 10u) * runSlots + lane;
  let number = slot * cellCount + cells[cell].rank;
  if (number >= frame.count) {
    return;
  }
  let rock = rockAt(cell, slot, number);
  let away = rock.centre - frame.chosenFrom;
  let squareDistance = dot(away, away);

  // In a crowd, keep the first rocks of the belt, each grown to cover for those dropped.
  let share = needed(squareDistance);
  let fade = max(fading(share), 1e-9);
  let rank = (f32(i32(number)) + 0.5) / f32(i32(frame.count));
  let growth = saturate(0.5 + 0.5 * (share - rank) / fade) / share;
  if (growth == 0.0 || !isInView(rock)) {
    return;
  }

  let clip = frame.viewProjection * vec4f(rock.centre, 1.0);
  let pixels = frame.rockPixels * rock.scale * inverseSqrt(squareDistance);
  let samplesPerUnit = frame.size * frame.focal * sqrt(growth) / clip.w;
  if (pixels >= frame.smallestPixels.z || abs(frame.reach * rock.scale * samplesPerUnit) > widest) {
    keep(rock, pixels);
  } else {
    let isDust = share < 0.5;
    atomicAdd(&draws.splats[((index & 31u) << 1u) + u32(isDust)], 1u);
    if (clip.w > frame.depthRange.x) {
      paint(rock, clip, samplesPerUnit, share);
    }
  }
}

// The nearest rock wins a sample, in whatever order the threads run.
fn put(place: vec2f, depth: u32, color: vec3f) {
  atomicMax(&splats[i32(place.y) * i32(frame.samples.x) + i32(place.x)], depth | packedColor(color));
}
// [end]

// A rock is a picture from the atlas. As it comes to stand for many, it takes their
// mean light, and at last their mean shape: a disc.
fn paint(rock: Rock, clip: vec4f, samplesPerUnit: f32, share: f32) {
  let screen = vec2f(vec2i(frame.samples));
  // Measured to the corners of samples, so that their centres are whole numbers.
  let centre = (clip.xy / clip.w * vec2f(0.5, -0.5) + 0.5) * screen - 0.5;
  // Seen off axis, a ball is stretched away from the middle of the screen.
  let slope = (centre - 0.5 * screen) / frame.focal;
  let isDust = share < 0.5;
  let stretch = sqrt(1.0 + slope * slope);
  let radius = samplesPerUnit * rock.scale * select(frame.reach, sqrt(frame.rockArea * 0.31830989), isDust);
  let low = max(ceil(centre - radius * stretch), vec2f(0.0));
  let high = min(floor(centre + radius * stretch), screen - 1.0);
  if (any(low > high)) {
    return;
  }

  let toEye = normalize(frame.eye - rock.centre);
  let depth = packedDepth(clip.w);
  let albedo = frame.albedo * mineral(rock.centre, rock.scale, 3u + u32(isDust));
  let unlit = albedo * ambient;
  let sunlit = albedo * sunColor * sunlight(rock.centre);
  // The mean light on the visible half of a ball, by the angle of sun to eye.
  let phase = dot(frame.sun, toEye);
  let mean = 0.2122 + phase * (0.3333 + phase * 0.1211);

  if (isDust) {
    let perRadius = 1.0 / (radius * stretch);
    let color = unlit + sunlit * mean;
    for (var place = low; place.y <= high.y; place = after(place, low, high)) {
      let inDisc = (place - centre) * perRadius;
      if (dot(inDisc, inDisc) < 1.0) {
        put(place, depth, color);
      }
    }
    return;
  }

  let picture = pictureOf(turnOf(rock), toEye);
  let across = vec2f(1.0, -1.0) * (16.0 / radius);
  let toTile = mat2x2f((frame.right * picture.axes).xy * across.x, (frame.up * picture.axes).xy * across.y);
  let own = 2.0 * share - 1.0;
  let toSun = own * frame.sun * picture.axes;
  for (var place = low; place.y <= high.y; place = after(place, low, high)) {
    // Beyond the picture, the clamp lands on its empty border.
    let texel = vec2i(clamp(toTile * (place - centre), vec2f(-15.9), vec2f(15.9)) + picture.middle);
    let normal = atlas[texel.y * 512 + texel.x];
    if (normal != 0u) {
      let facing = vec3f((vec3i(i32(normal)) >> vec3u(0u, 8u, 16u)) & vec3i(255)) / 127.5 - 1.0;
      put(place, depth, unlit + sunlit * (max(dot(facing, toSun), 0.0) + (1.0 - own) * mean));
    }
  }
}

// One loop for rows and columns keeps neighbouring threads in step.
fn after(place: vec2f, low: vec2f, high: vec2f) -> vec2f {
  return select(vec2f(place.x + 1.0, place.y), vec2f(low.x, place.y + 1.0), place.x >= high.x);
}

struct Picture {
  // Its middle in the atlas, and its right, up and toward the eye in the world.
  middle: vec2f,
  axes: mat3x3f,
}

fn signs(pair: vec2f) -> vec2f {
  return select(vec2f(-1.0), vec2f(1.0), pair >= vec2f(0.0));
}

// The one taken from nearest the direction of the eye, as in picture.glsl.
fn pictureOf(turn: mat3x3f, toEye: vec3f) -> Picture {
  let view = toEye * turn;
  var flat = view.xy / dot(abs(view), vec3f(1.0));
  flat = select(flat, (1.0 - abs(flat.yx)) * signs(flat), view.z < 0.0);
  let tile = min(floor(flat * 8.0 + 8.0), vec2f(15.0)) + 0.5;
  var toward = tile / 8.0 - 1.0;
  toward += min(1.0 - abs(toward.x) - abs(toward.y), 0.0) * signs(toward);
  var across = turn * vec3f(-toward.y, toward.x, 0.0);
  across = normalize(across - toEye * dot(across, toEye));
  return Picture(32.0 * tile, mat3x3f(across, cross(toEye, across), toEye));
}
