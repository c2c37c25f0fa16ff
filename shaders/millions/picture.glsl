// Finds the atlas picture taken from nearest the direction of the eye, and turns
// it as the rock is turned.
#include "millions/crowd.glsl"
#include "millions/atlas.glsl"

uniform vec3 right;
uniform vec3 up;
uniform float reach;

vec2 signs(vec2 pair) {
  return step(0.0, pair) * 2.0 - 1.0;
}

// The radius, in pixels, that the picture spans.
float radiusOf(float scale, vec4 clip) {
  return reach * scale * size * screen.z / clip.w;
}

void layPicture(mat4 model, float scale, float radius, vec4 clip, out vec4 pixelToTile, out vec4 centres, out vec4 sunlit) {
  vec3 centre = model[3].xyz;
  mat3 turn = mat3(model) / scale;

  // The picture's place in the octahedral map, and the axes it was drawn with.
  vec3 toEye = (eye - centre) * turn;
  vec2 folded = toEye.xy / dot(abs(toEye), vec3(1.0));
  folded = toEye.z < 0.0 ? (1.0 - abs(folded.yx)) * signs(folded) : folded;
  vec2 tile = min(floor((folded * 0.5 + 0.5) * views), views - 1.0) + 0.5;
  vec3 toward = vec3(tile / views * 2.0 - 1.0, 0.0);
  toward.z = 1.0 - abs(toward.x) - abs(toward.y);
  toward.xy += min(toward.z, 0.0) * signs(toward.xy);
  vec3 across = vec3(-toward.y, toward.x, 0.0);

  // Squared up to the true line of sight, the outline keeps its proportions.
  toEye = normalize(toEye);
  across = normalize(across - toEye * dot(across, toEye));
  mat3 axes = turn * mat3(across, cross(toEye, across), toEye);

  pixelToTile = vec4((right * axes).xy, (up * axes).xy) * (0.5 / radius);
  centres = vec4((clip.xy / clip.w * 0.5 + 0.5) * screen.xy, tile);
  sunlit = vec4(sun * axes, sunlight(centre));
}

// Makes the point a square of whole pixels, from the given corner.
void placePoint(bool visible, vec2 corner, float side, vec4 clip) {
  vec2 middle = corner + 0.5 * side;
  gl_Position = visible ? vec4(middle / screen.xy * 2.0 - 1.0, clip.z / clip.w, 1.0) : nowhere;
  gl_PointSize = visible ? side : 1.0;
}
