#version 300 es
#include "quad.glsl"

// [show]
layout(location = 0) in vec2 aPos; // per vertex
#ifdef LOOP
uniform vec2 offset; // set before each draw
#else
layout(location = 2) in vec2 aOffset; // per instance
#endif
out vec3 color;

void main() {
#ifndef LOOP
  vec2 offset = aOffset;
#endif
  gl_Position = placeQuad(aPos, offset);
  vec2 across = offset * gridScale * 0.5 + 0.5;
  color = mix(vec3(0.25, 0.55, 0.95), vec3(1.0, 0.62, 0.3), across.x);
  color = mix(color, vec3(0.45, 0.88, 0.75), 0.55 * across.y);
}
// [end]
