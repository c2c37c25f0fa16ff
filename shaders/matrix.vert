#version 300 es
uniform mat4 viewProjection;
out vec3 place;
out vec3 paint;

// [show]
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 color;
#ifdef GROUND
const mat4 model = mat4(1.0);
#else
layout(location = 3) in mat4 model; // per instance: 3, 4, 5 and 6
#endif

void main() {
  vec4 world = model * vec4(position, 1.0);
  gl_Position = viewProjection * world;
  place = world.xyz;
  paint = color;
}
// [end]
