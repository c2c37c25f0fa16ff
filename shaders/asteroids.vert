#version 300 es
#include "rock.glsl"

// [show]
layout(location = 0) in vec3 position; // per vertex
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
#ifdef LOOP
uniform mat4 model; // set before each draw
#else
layout(location = 3) in mat4 model; // per instance: 3, 4, 5 and 6
#endif

void main() {
  gl_Position = viewProjection * (model * vec4(position * size, 1.0));
  shadeRock(model, normal, uv);
}
// [end]
