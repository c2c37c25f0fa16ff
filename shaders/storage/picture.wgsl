// Paints a rock from its picture in the atlas, which it finds as picture.glsl does. It follows paint.wgsl.

// The normals of the rock from 16 x 16 directions, 32 x 32 each (package lod).
@group(0) @binding(6) var<storage, read> atlas: array<u32, 512 * 512>;

struct Picture {
  // Its middle in the atlas, and its right, up and toward the eye in the world.
  middle: vec2f,
  axes: mat3x3f,
}

fn signs(pair: vec2f) -> vec2f {
  return select(vec2f(-1.0), vec2f(1.0), pair >= vec2f(0.0));
}

// The one taken from nearest the direction of the eye.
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

fn paintPicture(spot: Spot, look: Look, rock: Rock) {
  let picture = pictureOf(turnOf(rock), look.toEye);
  let across = vec2f(1.0, -1.0) * (16.0 / spot.radius);
  let toTile = mat2x2f((frame.right * picture.axes).xy * across.x, (frame.up * picture.axes).xy * across.y);
  let toSun = look.own * frame.sun * picture.axes;
  for (var place = spot.low; place.y <= spot.high.y; place = after(place, spot.low, spot.high)) {
    // Beyond the picture, the clamp lands on its empty border.
    let texel = floor(clamp(toTile * (place - spot.centre), vec2f(-15.9), vec2f(15.9)) + picture.middle);
    let baked = atlas[i32(texel.y * 512.0 + texel.x)];
    if (baked != 0u) {
      shade(spot, place, 2.0 * unpack4x8unorm(baked).xyz - 1.0, toSun);
    }
  }
}
