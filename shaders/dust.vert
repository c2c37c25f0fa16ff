#version 300 es
#include "crowd.glsl"

uniform float rockArea; // the mean area of the mesh's outline
uniform float perCount; // 1 / the belt's count, or 0 with thinning off

flat out vec4 dust;

void main() {
  mat4 model = ROCK;
  vec3 centre = model[3].xyz;
  float scale = length(model[0].xyz);
  vec4 clip = viewProjection * model[3];
  vec3 toEye = eye - centre;
  float away = length(toEye);
  float share = needed(centre);

  // [show]
  // Keep the first rocks of the belt, fading the last of them out.
  // Each covers for those that were dropped.
  float kept = perCount > 0.0 ? min(share, 1.0) : 1.0;
  float fade = max(min(0.2 * kept, 1.0 - kept), 1e-6);
  float rank = (ROCK_NUMBER + 0.5) * perCount;
  float weight = clamp((kept + fade - rank) / (2.0 * fade), 0.0, 1.0) / kept;
  // [end]

  // A rock that stands for many takes their mean size, which is less grainy.
  float squareScale = mix(0.0258333, scale * scale, kept);
  float pixelsPerUnit = size * screen.z / clip.w;
  float area = rockArea * squareScale * pixelsPerUnit * pixelsPerUnit * away / clip.w;
  area *= weight * dustiness(share);

  // A whole number of pixels wide, a point covers the same area on every GPU.
  float side = clamp(ceil(sqrt(area)), 1.0, 64.0);
  gl_Position = area > 0.0 ? clip : nowhere;
  gl_PointSize = side;

  // The mean light on the visible half of a ball, by the angle of sun to eye.
  float phase = dot(sun, toEye) / away;
  float diffuse = 0.2122 + phase * (0.3333 + phase * 0.1211);
  vec3 color = pointColor(centre, scale) * (ambient + sunColor * diffuse * sunlight(centre));
  dust = vec4(color, 1.0) * min(area / (side * side), 1.0);
}
