#version 300 es
#include "quad.glsl"

uniform int pileSize;
out vec3 color;

// [show]
// Nothing here says which data is per instance: the divisor does.
layout(location = 0) in vec2 aPos;
layout(location = 1) in vec3 aColor;
layout(location = 2) in vec2 aOffset;

void main() {
  // Instances that share an offset would hide one another,
  // so each is drawn smaller than the one before.
  float scale = 1.0 - float(gl_InstanceID % pileSize) / float(pileSize);
  gl_Position = placeQuad(aPos * scale, aOffset);
  color = aColor;
}
// [end]
