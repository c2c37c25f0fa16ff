#version 300 es
layout(location = 0) in vec3 aPos;
layout(location = 1) in vec3 aColor;
layout(location = 2) in vec4 aPlace;
layout(location = 3) in vec4 aSpin;
uniform mat4 projection;
uniform mat4 view;
out vec3 fColor;

void main() {
  vec3 axis = normalize(aSpin.xyz);
  vec3 along = axis * dot(axis, aPos);
  vec3 turned = along + cos(aSpin.w) * (aPos - along) + sin(aSpin.w) * cross(axis, aPos);
  gl_Position = projection * view * vec4(aPlace.xyz + aPlace.w * turned, 1.0);
  fColor = aColor;
}
