#version 300 es
precision highp float;
#include "light.glsl"

uniform highp sampler2D atlas;

flat in vec4 pixelToTile;
flat in vec4 centres;
flat in vec4 sunlit;
flat in vec4 tint;
out vec4 fragColor;

vec4 texelAt(vec2 pixel) {
  // Beyond the picture, the clamp lands on its empty border.
  vec2 inTile = clamp(mat2(pixelToTile) * (pixel - centres.xy), -0.499, 0.499);
  return textureLod(atlas, (centres.zw + inTile) / 16.0, 0.0);
}

// The light at one sample, and whether the rock covers it.
vec2 sampleRock(vec2 pixel) {
  vec4 texel = texelAt(pixel);
#ifdef COARSE_RASTER
  // Snapping vertices to sixteenths of a pixel moves a mesh's outline, but not
  // its shading. That changes a tiny rock's brightness by several per cent.
  vec4 outline = texelAt(pixel + 1.0 / 48.0);
  texel = vec4(mix(outline.xyz, texel.xyz, texel.a), outline.a);
#endif
  return vec2(max(dot(texel.xyz * 2.0 - 1.0, sunlit.xyz), 0.0), 1.0) * texel.a;
}

void main() {
#ifdef ANTIALIAS
  // The rotated grid of 4x multisampling.
  vec2 rock = 0.25 * (
    sampleRock(gl_FragCoord.xy + vec2(-0.125, -0.375)) + sampleRock(gl_FragCoord.xy + vec2(0.375, -0.125)) +
    sampleRock(gl_FragCoord.xy + vec2(-0.375, 0.125)) + sampleRock(gl_FragCoord.xy + vec2(0.125, 0.375)));
#else
  vec2 rock = sampleRock(gl_FragCoord.xy);
#endif
  if (rock.y == 0.0) {
    discard;
  }
  fragColor = vec4(tint.rgb * (ambient * rock.y + sunColor * rock.x * sunlit.w), rock.y) * tint.a;
}
