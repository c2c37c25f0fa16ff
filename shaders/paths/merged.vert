#version 300 es
#include "paths/paths.glsl"

// [show]
// Position and normal are already rotated. There are no instances, so
// every vertex of a rock repeats that rock's centre and scale.
layout(location = 3) in vec4 place;

void main() {
  gl_Position = viewProjection * vec4(place.xyz + position * size, 1.0);
  mat4 unturned = mat4(place.w);
  unturned[3] = vec4(place.xyz, 1.0);
  shadeRock(unturned, normal, uv);
}
// [end]
