#version 300 es
layout(location = 0) in vec3 aPos;
layout(location = 1) in vec3 aColor;
layout(location = 3) in mat4 aInstanceMatrix;
uniform mat4 projection;
uniform mat4 view;
out vec3 fColor;

void main() {
  gl_Position = projection * view * aInstanceMatrix * vec4(aPos, 1.0);
  fColor = aColor;
}
