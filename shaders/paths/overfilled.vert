#version 300 es
// It is built with more matrices than there is room for, to see what the device says.
#ifdef BLOCK
layout(std140) uniform Rocks {
  mat4 models[ROOM];
};
#else
uniform mat4 models[ROOM];
#endif
out vec3 color;

void main() {
  gl_Position = models[gl_InstanceID] * vec4(1.0);
  color = vec3(1.0);
}
