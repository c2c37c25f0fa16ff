#version 300 es
// An impostor that fits in three pixels by three is painted here, once. Many
// turn out to cover no pixel at all, and never reach the rasteriser.
#include "millions/picture.glsl"

// Three rows with a byte for each pixel's sunlight, 0 where there is no rock, and
// then the colour. A pixel's row and byte are its coordinates mod 3.
flat out highp uvec4 speck;

void main() {
  mat4 model = ROCK;
  float scale = length(model[0].xyz);
  vec4 clip = viewProjection * model[3];
  vec4 pixelToTile, centres, sunlit;
  layPicture(model, scale, radiusOf(scale, clip), clip, pixelToTile, centres, sunlit);

  vec2 window = clamp(floor(centres.xy) - 1.0, vec2(0.0), screen.xy - 3.0);
  vec2 low = window + 3.0;
  vec2 high = window - 1.0;
  uvec4 bytes = uvec4(0);
  for (int row = 0; row < 3; row++) {
    for (int column = 0; column < 3; column++) {
      vec2 pixel = window + floor(mod(vec2(column, row) + 0.5 - window, 3.0));
      vec2 rock = sampleRock(pixelToTile, centres, sunlit, pixel + 0.5);
      bytes[row] |= uint(254.0 * rock.x + 1.5 * rock.y) << (8 * column);
      low = rock.y > 0.0 ? min(low, pixel) : low;
      high = rock.y > 0.0 ? max(high, pixel) : high;
    }
  }
  uvec3 color = uvec3(255.0 * min(pointColor(model[3].xyz, scale), 1.0) + 0.5);
  speck = uvec4(bytes.xyz, color.r | color.g << 8 | color.b << 16);

  float side = max(high.x - low.x, high.y - low.y) + 1.0;
  placePoint(side > 0.0 && clip.w > 0.0, min(low, window + 3.0 - side), side, clip);
}
