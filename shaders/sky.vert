#version 300 es
layout(location = 0) in vec3 direction;
layout(location = 1) in vec3 skyColor;

uniform mat4 skyProjection;
uniform float starSize;

out vec3 color;

void main() {
  gl_Position = skyProjection * vec4(direction, 1.0);
  gl_PointSize = starSize * (0.7 + 0.8 * skyColor.g);
  color = skyColor;
}
