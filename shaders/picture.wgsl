// Finds a rock's picture in the atlas, as picture.glsl does.

// The normals of the rock from 16 x 16 directions, 32 x 32 each (package field).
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
