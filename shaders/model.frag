#version 300 es
// rock.frag for a model with cut-outs, vertex colours or lit backs.
precision highp float;
#include "light.glsl"
#include "paint.glsl"

in vec2 surfaceUV;
in vec3 surfaceTint;
centroid in vec2 surfaceLight;
out vec4 fragColor;

void main() {
  float cosine = surfaceLight.x;
#ifdef LIT_BACKS
  cosine = gl_FrontFacing ? cosine : -cosine;
#endif
  float diffuse = clamp(cosine, 0.0, 1.0) * surfaceLight.y;
  vec3 albedo = paint(surfaceUV) * surfaceTint;
  fragColor = vec4(albedo * (ambient + sunColor * diffuse), 1.0);
}
