#version 300 es
precision highp float;
#include "forest/surface.glsl"

uniform bool bakesNormals;

out vec4 fragColor;

void main() {
  float leafy;
  vec4 color = surface(leafy);
  if (color.a < 0.5) {
    discard;
  }
  fragColor = bakesNormals ? vec4(0.5 + 0.5 * facingNormal(), leafy) : vec4(color.rgb, 1.0);
}
