// A mesh's own colour and coverage, for drawing it and for baking it.
in vec2 surfaceUV;
centroid in vec3 surfaceNormal;
flat in float treeLayer;

#ifdef SPECIES
uniform highp sampler2DArray leaves;
centroid in vec4 surfaceColor;

#ifdef ANTIALIAS
// A pixel's centre can lie outside a small card that covers one of its samples. The UV
// there runs on into the bark, and would turn distant leaves grey.
centroid in vec2 coveredUV;
#define TEXEL textureGrad(leaves, vec3(coveredUV, treeLayer), dFdx(surfaceUV), dFdy(surfaceUV))
#else
#define TEXEL texture(leaves, vec3(surfaceUV, treeLayer))
#endif

// leafy is how far the instance's colour applies.
vec4 surface(out float leafy) {
  vec4 color = TEXEL;
  leafy = surfaceColor.a;
  return vec4(color.rgb * sqrt(clamp(surfaceColor.rgb, 0.0, 1.0)), color.a);
}
#else
#include "paint.glsl"
uniform bool seeThrough; // a part with cut-outs, blended instead

vec4 surface(out float leafy) {
  leafy = 0.6;
  float alpha = 1.0;
#ifdef CUT_OUT
  alpha = seeThrough ? texture(image, surfaceUV).a : 1.0;
#endif
  return vec4(paint(surfaceUV), alpha);
}
#endif

vec3 facingNormal() {
#ifdef LIT_BACKS
  return gl_FrontFacing ? surfaceNormal : -surfaceNormal;
#else
  return surfaceNormal;
#endif
}
