// Reads the atlas of pictures of the rock (internal/experiments/millions/field/atlas.go).
uniform highp sampler2D atlas;

const float views = 16.0;

// One picture, laid on the screen.
struct Picture {
  vec4 pixelToTile; // a 2 x 2 matrix
  vec4 centres; // on the screen in pixels, and in the atlas in tiles
  vec4 sunlit; // toward the sun in the picture's axes, and how much light arrives
};

vec4 texelAt(Picture picture, vec2 pixel) {
  // Beyond the picture, the clamp lands on its empty border.
  vec2 inTile = clamp(mat2(picture.pixelToTile) * (pixel - picture.centres.xy), -0.499, 0.499);
  return textureLod(atlas, (picture.centres.zw + inTile) / views, 0.0);
}

// The sunlight at one sample, and whether the rock covers it.
vec2 sampleRock(Picture picture, vec2 pixel) {
  vec4 texel = texelAt(picture, pixel);
#ifdef COARSE_RASTER
  // Snapping vertices to sixteenths of a pixel moves a mesh's outline, but not
  // its shading. That changes a tiny rock's brightness by several per cent.
  vec4 outline = texelAt(picture, pixel + 1.0 / 48.0);
  texel = vec4(mix(outline.xyz, texel.xyz, texel.a), outline.a);
#endif
  float diffuse = clamp(dot(texel.xyz * 2.0 - 1.0, picture.sunlit.xyz), 0.0, 1.0);
  return vec2(diffuse * picture.sunlit.w, 1.0) * texel.a;
}
