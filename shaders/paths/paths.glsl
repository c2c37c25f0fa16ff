#include "rock.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

// The paths differ only in where the matrix comes from.
void placeRock(mat4 model) {
  gl_Position = viewProjection * (model * vec4(position * size, 1.0));
  shadeRock(model, normal, uv);
}
