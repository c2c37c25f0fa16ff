// Paints one small rock into the splat buffer. It follows rocks.wgsl.
#include "storage/sample.wgsl"

// [show]
@group(0) @binding(7) var<storage, read_write> splats: array<atomic<u32>>;

// A nearer rock gives a larger integer, so atomicMax keeps the nearest rock, whichever thread runs
// first.
fn put(place: vec2f, nearness: f32, color: vec3f) {
  let index = i32(place.y) * i32(frame.samples.x) + i32(place.x);
  atomicMax(&splats[index], packedNearness(nearness) | flipped(packedColor(color), index));
}
// [end]

// What is the same for all the rocks in one direction and at one distance.
struct Look {
  toEye: vec3f,
  albedo: vec3f,
  tint: vec4f,
  // As a rock comes to stand for many, it takes their mean light, and keeps less of its own.
  mean: f32,
  own: f32,
  // The sun as a ball on screen gets it: right, down and toward the eye.
  toSun: vec3f,
  // 0 for dust, which has one colour. It is painted as a square of the same area, which wastes no sample.
  roundness: f32,
  // A rock's radius at a scale of one, and that of a ball with its area.
  radii: vec2f,
  // Seen off axis, a ball is stretched away from the middle of the screen.
  stretch: vec2f,
}

fn lookAt(place: vec3f, share: f32, isBall: bool) -> Look {
  let toEye = normalize(frame.eye - place);
  let isDust = share < 0.5;
  // The mean light on the visible half of a ball, by the angle of sun to eye.
  let phase = dot(frame.sun, toEye);
  let rough = mix(frame.rockLight.y, frame.rockLight.z, phase * phase);
  let mean = frame.rockLight.x * (0.2122 + phase * (0.3333 + phase * 0.1211)) + rough;
  let own = max(2.0 * share - 1.0, 0.0);
  let aside = frame.sun - phase * toEye;
  let toSun = own * frame.rockLight.x * vec3f(dot(aside, frame.right), -dot(aside, frame.up), phase);
  let ball = sqrt(frame.rockArea * 0.31830989);
  let across = vec2f(dot(toEye, frame.right), dot(toEye, frame.up));
  let squareSlope = across * across / max(1.0 - dot(across, across), 0.01);
  return Look(
    toEye,
    frame.albedo,
    select(frame.tints[3], frame.tints[4], isDust),
    mix(mean, select(0.0, rough, isBall), own),
    own,
    toSun,
    f32(!isDust),
    frame.size * vec2f(select(select(frame.reach, ball, isBall), 0.8862 * ball, isDust), ball),
    sqrt(1.0 + squareSlope));
}

// Where one rock is on screen, and how it is lit.
struct Spot {
  // These are measured to the corners of samples, so that the samples' centres are whole numbers.
  centre: vec2f,
  low: vec2f,
  high: vec2f,
  radius: f32,
  // Its nearness at its rim, and how much nearer its middle is.
  nearness: vec2f,
  // The light that all of it has, and the sunlight on a side that faces the sun.
  even: vec3f,
  sunlit: vec3f,
  isInView: bool,
}

fn spotOf(rock: Rock, growth: f32, look: Look) -> Spot {
  let clip = frame.viewProjection * vec4f(rock.centre, 1.0);
  let perDepth = 1.0 / clip.w;
  let screen = vec2f(vec2i(frame.samples));
  let centre = (clip.xy * perDepth * vec2f(0.5, -0.5) + 0.5) * screen - 0.5;
  let radii = look.radii * (rock.scale * sqrt(growth) * perDepth);
  let radius = radii.x * frame.focal;
  let extent = radius * look.stretch;
  let isInView = growth > 0.0 && clip.w > frame.near && all(abs(centre - 0.5 * screen) < 0.5 * screen + extent + 1.0);
  let low = max(ceil(centre - extent), vec2f(0.0));
  let high = min(floor(centre + extent), screen - 1.0);
  // A rock bulges toward the eye. Where rocks overlap, that hides each one's rim, as it does a mesh's.
  let nearness = vec2f(1.0, radii.y) * (frame.near * perDepth);
  let albedo = look.albedo * mineral(rock.centre, rock.scale, look.tint);
  let sunlit = albedo * sunColor * sunlight(rock.centre);
  let last = select(vec2f(-1.0), high, isInView && low.x <= high.x);
  return Spot(centre, low, last, radius, nearness, albedo * ambient + sunlit * look.mean, sunlit, isInView);
}

// Far off in a crowd, a rock's shape is lost, and it is painted as a ball.
fn paintBall(spot: Spot, look: Look) {
  let perExtent = look.roundness / (spot.radius * look.stretch);
  for (var place = spot.low; place.y <= spot.high.y; place = after(place, spot.low, spot.high)) {
    let inDisc = (place - spot.centre) * perExtent;
    let squareHeight = 1.0 - dot(inDisc, inDisc);
    if (squareHeight > 0.0) {
      shade(spot, place, vec3f(inDisc, sqrt(squareHeight)), look.toSun);
    }
  }
}

fn shade(spot: Spot, place: vec2f, normal: vec3f, toSun: vec3f) {
  put(place, spot.nearness.x + spot.nearness.y * normal.z, spot.even + spot.sunlit * max(dot(normal, toSun), 0.0));
}

// Adds the pictures and the dust that a thread has painted to the frame's figures.
fn count(painted: vec2u) {
  if (painted.x > 0u) {
    atomicAdd(&draws.pictures, painted.x);
  }
  if (painted.y > 0u) {
    atomicAdd(&draws.dust, painted.y);
  }
}

// One loop for rows and columns keeps neighbouring threads in step.
fn after(place: vec2f, low: vec2f, high: vec2f) -> vec2f {
  return select(vec2f(place.x + 1.0, place.y), vec2f(low.x, place.y + 1.0), place.x >= high.x);
}
