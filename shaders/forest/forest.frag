#version 300 es
precision highp float;
#if !defined(SPECIES)
// paint.glsl does the cutting.
#define SOLID
#endif
#include "forest/finish.glsl"
#include "forest/surface.glsl"

void main() {
  float leafy;
  vec4 color = surface(leafy);
  color.a = coverage(color.a);
  finish(color, leafy, facingNormal());
}
