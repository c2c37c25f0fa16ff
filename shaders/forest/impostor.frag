#version 300 es
precision highp float;
#include "forest/finish.glsl"
#include "forest/views.glsl"

// Each picture of leaves has two layers here: its colours, and its normals.
uniform highp sampler2DArray atlas;

#ifdef POINTS
flat in vec4 pixelToCard;
flat in vec4 centres;
#else
in vec2 atlasUV;
#endif
flat in float level;
flat in vec3 normalTurn;
flat in float treeLayer;

void main() {
#ifdef SPECIES
  float layer = 2.0 * treeLayer;
#else
  float layer = 0.0;
#endif
#ifdef POINTS
  vec2 corner = mat2(pixelToCard) * (gl_FragCoord.xy - centres.xy);
  vec2 atlasUV = (centres.zw + corner) / views;
#endif
  vec4 color = textureLod(atlas, vec3(atlasUV, layer), level);
#ifdef POINTS
  color *= step(max(abs(corner.x), abs(corner.y)), 0.5);
#endif
#ifdef SHADOW
  fragColor = vec4(color.a);
#else
  float alpha = coverage(color.a);
  // Both were cleared to 0, so dividing by the coverage undoes the mixing with nothing.
  float perCoverage = 1.0 / max(color.a, 0.004);
  vec4 baked = textureLod(atlas, vec3(atlasUV, layer + 1.0), level) * perCoverage;
  vec3 normal = 2.0 * baked.xyz - 1.0;
  vec3 scaled = vec3(normal.x, normal.y * normalTurn.z, normal.z);
  scaled *= sqrt(dot(normal, normal) / (dot(scaled, scaled) + 1e-6));
  normal = vec3(dot(scaled.xz, normalTurn.xy), scaled.y, dot(scaled.zx, normalTurn.xy * vec2(1.0, -1.0)));
  finish(vec4(color.rgb * perCoverage, alpha), baked.a, normal);
#endif
}
