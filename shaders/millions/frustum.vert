#version 300 es
// Outlines a frozen camera's view: four edges from its eye, and a far frame.
layout(location = 0) in vec3 corner; // across, up and forward

uniform mat4 viewProjection;
uniform mat4 cameraToWorld;

out vec3 color;

void main() {
  gl_Position = viewProjection * (cameraToWorld * vec4(corner, 1.0));
  color = vec3(0.85, 0.88, 0.95);
}
