#version 300 es
// A square over the whole picture, and the line of sight through each point of it.
layout(location = 0) in vec2 corner;

uniform mat4 viewProjection;

out vec2 point; // from 0 to 1
out vec3 sight;

void main() {
  mat3 rows = transpose(mat3(viewProjection));
  vec3 forward = vec3(viewProjection[0].w, viewProjection[1].w, viewProjection[2].w);
  sight = forward + 2.0 * (corner.x * rows[0] / dot(rows[0], rows[0]) + corner.y * rows[1] / dot(rows[1], rows[1]));
  point = corner + 0.5;
  gl_Position = vec4(2.0 * corner, 0.0, 1.0);
}
