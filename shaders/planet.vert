#version 300 es
// One quad faces the eye, and the fragment shader finds the sphere behind it:
// a perfect outline at any zoom for two triangles.
layout(location = 0) in vec2 corner;

uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec3 belt;

out vec3 toQuad;

void main() {
  float radius = 1.16 * belt.z; // with the atmosphere
  float away = length(eye);
  vec3 toEye = eye / away;
  vec3 across = normalize(cross(abs(toEye.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0), toEye));
  float side = 2.0 * radius * away / sqrt(away * away - radius * radius);
  vec3 place = side * (corner.x * across + corner.y * cross(toEye, across));
  toQuad = place - eye;
  gl_Position = viewProjection * vec4(place, 1.0);
}
