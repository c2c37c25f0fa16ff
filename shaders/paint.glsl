// A model's own colour, for any fragment shader. CUT_OUT, GLASS and VERTEX_COLORS
// are defined only for a model that needs them.
uniform highp sampler2D image;
uniform vec3 materialColor;
#ifdef CUT_OUT
uniform float cutoff; // 0 for a solid part
#endif
#ifdef GLASS
uniform bool glass;
#endif
#ifdef VERTEX_COLORS
centroid in vec4 surfaceColor;
#endif

vec3 paint(vec2 uv) {
  vec4 color = texture(image, uv);
#ifdef VERTEX_COLORS
  color *= surfaceColor;
#endif
#ifdef CUT_OUT
  // A mipmap averages leaves with the gaps between them, so distant trees
  // would go bare. Each level gives some alpha back.
  vec2 texels = fwidth(uv) * vec2(textureSize(image, 0));
  float level = log2(max(max(texels.x, texels.y), 1.0));
  if (max(color.a, 0.0) * (1.0 + 0.25 * level) < cutoff) {
    discard;
  }
#endif
#ifdef GLASS
  // Blending would need the instances sorted. One pixel in four does not.
  if (glass && ((int(gl_FragCoord.x) | int(gl_FragCoord.y)) & 1) != 0) {
    discard;
  }
#endif
  return color.rgb * materialColor;
}
