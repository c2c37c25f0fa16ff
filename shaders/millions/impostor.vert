#version 300 es
// One point stands for a rock, and the fragment shader paints its picture there.
#include "millions/picture.glsl"

flat out vec4 pixelToTile;
flat out vec4 centres;
flat out vec4 sunlit;
flat out vec4 tint; // with opacity

void main() {
  mat4 model = ROCK;
  vec3 centre = model[3].xyz;
  float scale = length(model[0].xyz);
  vec4 clip = viewProjection * model[3];
  float radius = radiusOf(scale, clip) * receding(1.0 - handedOver(centre, scale));
  layPicture(model, scale, radius, clip, pixelToTile, centres, sunlit);
  tint = vec4(pointColor(centre, scale), 1.0 - dustiness(needed(centre)));

  // The point covers just the pixels whose samples the rock may cover. Seen off
  // axis, a ball is stretched away from the middle of the screen.
  vec2 slope = (centres.xy - 0.5 * screen.xy) / screen.z;
  vec2 extent = radius * sqrt(1.0 + slope * slope);
#ifdef ANTIALIAS
  extent += 0.375;
#endif
  // Clamping keeps its centre on screen, without which Firefox drops it.
  vec2 low = max(ceil(centres.xy - extent - 0.5), 0.0);
  vec2 span = min(floor(centres.xy + extent - 0.5), screen.xy - 1.0) - low + 1.0;
  float side = max(span.x, span.y);
  // Level with the eye, far off to one side, the stretch would have no bound.
  bool visible = min(span.x, span.y) > 0.0 && radius > 0.0 && radius < 0.2 * screen.z;
  placePoint(visible, min(low, screen.xy - side), side, clip);
}
