// Reads the atlas of pictures of the rock (internal/experiments/millions/field/atlas.go).
uniform highp sampler2D atlas;

const float views = 16.0;

// One picture, laid on the screen, is three vectors. They are no struct, because
// Adreno keeps a struct's members at 16 bits, too few for a pixel's coordinates.
//   pixelToTile: a 2 x 2 matrix
//   centres: on the screen in pixels, and in the atlas in tiles
//   sunlit: toward the sun in the picture's axes, and how much light arrives

// The sunlight at one sample, and whether the rock covers it.
vec2 sampleRock(vec4 pixelToTile, vec4 centres, vec4 sunlit, vec2 pixel) {
  // Beyond the picture, the clamp lands on its empty border.
  vec2 inTile = clamp(mat2(pixelToTile) * (pixel - centres.xy), -0.499, 0.499);
  vec4 texel = textureLod(atlas, (centres.zw + inTile) / views, 0.0);
  float diffuse = clamp(dot(texel.xyz * 2.0 - 1.0, sunlit.xyz), 0.0, 1.0);
  return vec2(diffuse * sunlit.w, 1.0) * texel.a;
}
