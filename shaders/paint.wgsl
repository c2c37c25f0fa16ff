// Paints one small rock into the splat buffer. It follows rocks.wgsl.
#include "picture.wgsl"
#include "sample.wgsl"

// [show]
@group(0) @binding(7) var<storage, read_write> splats: array<atomic<u32>>;

// The nearest rock wins a sample, in whatever order the threads run.
fn put(place: vec2f, nearness: u32, color: vec3f) {
  atomicMax(&splats[i32(place.y) * i32(frame.samples.x) + i32(place.x)], nearness | packedColor(color));
}
// [end]

// A rock is a picture from the atlas, or far off in a crowd a ball. As it comes to
// stand for many, it takes their mean light.
fn paint(rock: Rock, clip: vec4f, samplesPerUnit: f32, share: f32, isBall: bool) {
  let screen = vec2f(vec2i(frame.samples));
  // Measured to the corners of samples, so that their centres are whole numbers.
  let centre = (clip.xy / clip.w * vec2f(0.5, -0.5) + 0.5) * screen - 0.5;
  // Seen off axis, a ball is stretched away from the middle of the screen.
  let slope = (centre - 0.5 * screen) / frame.focal;
  let radius = samplesPerUnit * rock.scale * select(frame.reach, sqrt(frame.rockArea * 0.31830989), isBall);
  let extent = radius * sqrt(1.0 + slope * slope);
  let low = max(ceil(centre - extent), vec2f(0.0));
  let high = min(floor(centre + extent), screen - 1.0);
  if (any(low > high)) {
    return;
  }

  let toEye = normalize(frame.eye - rock.centre);
  let nearness = packedNearness(frame.near / clip.w);
  let albedo = frame.albedo * mineral(rock.centre, rock.scale, select(frame.tints[3], frame.tints[4], share < 0.5));
  let sunlit = albedo * sunColor * sunlight(rock.centre);
  // The mean light on the visible half of a ball, by the angle of sun to eye.
  let phase = dot(frame.sun, toEye);
  let own = max(2.0 * share - 1.0, 0.0);
  let even = albedo * ambient + sunlit * ((1.0 - own) * (0.2122 + phase * (0.3333 + phase * 0.1211)));

  if (isBall) {
    let aside = frame.sun - phase * toEye;
    let toSun = own * vec3f(dot(aside, frame.right), -dot(aside, frame.up), phase);
    let perExtent = 1.0 / extent;
    for (var place = low; place.y <= high.y; place = after(place, low, high)) {
      let inDisc = (place - centre) * perExtent;
      let squareHeight = 1.0 - dot(inDisc, inDisc);
      if (squareHeight > 0.0) {
        put(place, nearness, even + sunlit * max(dot(vec3f(inDisc, sqrt(squareHeight)), toSun), 0.0));
      }
    }
    return;
  }

  let picture = pictureOf(turnOf(rock), toEye);
  let across = vec2f(1.0, -1.0) * (16.0 / radius);
  let toTile = mat2x2f((frame.right * picture.axes).xy * across.x, (frame.up * picture.axes).xy * across.y);
  let toSun = own * frame.sun * picture.axes;
  for (var place = low; place.y <= high.y; place = after(place, low, high)) {
    // Beyond the picture, the clamp lands on its empty border.
    let texel = floor(clamp(toTile * (place - centre), vec2f(-15.9), vec2f(15.9)) + picture.middle);
    let normal = atlas[i32(texel.y * 512.0 + texel.x)];
    if (normal != 0u) {
      put(place, nearness, even + sunlit * max(dot(2.0 * unpack4x8unorm(normal).xyz - 1.0, toSun), 0.0));
    }
  }
}

// One loop for rows and columns keeps neighbouring threads in step.
fn after(place: vec2f, low: vec2f, high: vec2f) -> vec2f {
  return select(vec2f(place.x + 1.0, place.y), vec2f(low.x, place.y + 1.0), place.x >= high.x);
}
