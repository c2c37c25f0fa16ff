#version 300 es
#include "crowd.glsl"

// One point stands for a rock. It shows the atlas picture taken from nearest the
// direction of the eye, turned as the rock is turned.
uniform vec3 right;
uniform vec3 up;
uniform float reach;

flat out vec4 pixelToTile; // a 2 x 2 matrix
flat out vec4 centres; // on the screen in pixels, and in the atlas in tiles
flat out vec4 sunlit; // toward the sun in the picture's axes, and how much light arrives
flat out vec4 tint; // with opacity

const float views = 16.0;

vec2 signs(vec2 pair) {
  return step(0.0, pair) * 2.0 - 1.0;
}

void main() {
  mat4 model = ROCK;
  vec3 centre = model[3].xyz;
  float scale = length(model[0].xyz);
  mat3 turn = mat3(model) / scale;
  vec4 clip = viewProjection * model[3];

  // The point covers just the pixels whose samples the rock may cover. Seen off
  // axis, a ball is stretched away from the middle of the screen.
  vec2 onScreen = (clip.xy / clip.w * 0.5 + 0.5) * screen.xy;
  float radius = reach * scale * size * screen.z / clip.w;
  vec2 slope = (onScreen - 0.5 * screen.xy) / screen.z;
  vec2 extent = radius * sqrt(1.0 + slope * slope);
#ifdef ANTIALIAS
  extent += 0.375;
#endif
  // Clamping keeps its centre on screen, without which Firefox drops it.
  vec2 low = max(ceil(onScreen - extent - 0.5), 0.0);
  vec2 span = min(floor(onScreen + extent - 0.5), screen.xy - 1.0) - low + 1.0;
  float side = max(span.x, span.y);
  vec2 middle = min(low, screen.xy - side) + 0.5 * side;
  // Level with the eye, far off to one side, the stretch would have no bound.
  bool covers = min(span.x, span.y) > 0.0 && radius > 0.0 && radius < 0.2 * screen.z;
  gl_Position = covers ? vec4(middle / screen.xy * 2.0 - 1.0, clip.z / clip.w, 1.0) : nowhere;
  gl_PointSize = max(side, 1.0);

  // The picture's place in the octahedral map, and the axes it was drawn with.
  vec3 toEye = (eye - centre) * turn;
  vec2 folded = toEye.xy / dot(abs(toEye), vec3(1.0));
  folded = toEye.z < 0.0 ? (1.0 - abs(folded.yx)) * signs(folded) : folded;
  vec2 tile = min(floor((folded * 0.5 + 0.5) * views), views - 1.0) + 0.5;
  vec3 toward = vec3(tile / views * 2.0 - 1.0, 0.0);
  toward.z = 1.0 - abs(toward.x) - abs(toward.y);
  toward.xy += min(toward.z, 0.0) * signs(toward.xy);
  vec3 across = normalize(vec3(-toward.y, toward.x, 0.0));

  // Squared up to the true line of sight, the outline keeps its proportions.
  toEye = normalize(toEye);
  across = normalize(across - toEye * dot(across, toEye));
  mat3 axes = turn * mat3(across, cross(toEye, across), toEye);

  pixelToTile = vec4((right * axes).xy, (up * axes).xy) * (0.5 / radius);
  centres = vec4(onScreen, tile);
  sunlit = vec4(sun * axes, sunlight(centre));
  tint = vec4(pointColor(centre, scale), 1.0 - dustiness(needed(centre)));
}
