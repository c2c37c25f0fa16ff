#version 300 es
precision highp float;

uniform highp int part;

in vec2 onScreen;
in vec4 paint;
out vec4 fragColor;

void main() {
  // How many pixels inside the screen's edge this is.
  vec2 inside = (1.0 - abs(onScreen)) / max(fwidth(onScreen), 1e-9);
  float depth = min(inside.x, inside.y);
  if (part == 0) {
    float edge = 1.0 - smoothstep(0.4, 1.2, abs(depth));
    fragColor = vec4(mix(vec3(0.085, 0.1, 0.15), vec3(0.5, 0.54, 0.64), edge), 1.0) * max(step(0.0, depth), edge);
  } else if (part == 1) {
    fragColor = paint;
  } else {
    float radius = 2.0 * length(gl_PointCoord - 0.5);
    float cover = 1.0 - smoothstep(0.85, 1.0, radius);
    fragColor = part == 2 ? paint * cover : vec4(cover * smoothstep(0.68, 0.8, radius));
  }
}
