#version 300 es
layout(location = 0) in vec2 aPos;
layout(location = 1) in vec3 aColor;
uniform int columns;
uniform float spacing;
uniform vec2 origin;
out vec3 fColor;

void main() {
  vec2 cell = vec2(gl_InstanceID % columns, gl_InstanceID / columns);
  gl_Position = vec4(aPos + origin + cell * spacing, 0.0, 1.0);
  fColor = aColor;
}
