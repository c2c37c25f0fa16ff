#version 300 es
uniform mat4 viewProjection;
out vec3 color;

float light(vec3 facing) {
  // A wrong matrix can flatten the normal, and normalize(0) is undefined.
  facing /= max(length(facing), 1e-6);
  return 0.66 + 0.36 * dot(facing, vec3(-0.42, 0.82, 0.39));
}

// [show]
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 paint;
#ifdef UNIFORM_MODEL
uniform mat4 model;
#else
layout(location = 3) in mat4 model; // 3, 4, 5 and 6
#endif

void main() {
  gl_Position = viewProjection * model * vec4(position, 1.0);
  color = paint * light(mat3(model) * normal);
}
// [end]
