// The last steps of a tree's pixel, whether of a mesh or an impostor.
#include "forest/light.glsl"

uniform vec4 levelTint;

flat in vec4 treeColor;
flat in vec4 treeAir;
out vec4 fragColor;

// [show leaves]
float coverage(float alpha) {
#if defined(BLENDED) || defined(SOLID)
  // A blended quad writes depth where it is transparent too, and hides whatever is drawn later.
  return alpha;
#elif defined(ANTIALIAS)
  // With SAMPLE_ALPHA_TO_COVERAGE, an edge one pixel wide is smoothed in any order.
  alpha = (alpha - 0.5) / max(fwidth(alpha), 0.001) + 0.5;
  if (alpha < 0.1) {
    discard;
  }
  return min(alpha, 1.0);
#else
  // A cut-out's pixel is either opaque or discarded, so the order does not matter.
  if (alpha < 0.5) {
    discard;
  }
  return 1.0;
#endif
}
// [end]

void finish(vec4 color, float leafy, vec3 normal) {
  vec3 albedo = color.rgb * mix(vec3(1.0), treeColor.rgb, leafy);
  albedo = mix(albedo, levelTint.rgb * (0.25 + albedo.g), levelTint.a);
  vec3 light = shade(albedo * albedo, normal, treeColor.a);
  fragColor = vec4(toScreen(light * treeAir.a + treeAir.rgb), color.a);
}
