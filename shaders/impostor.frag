#version 300 es
precision highp float;
#include "light.glsl"
#include "atlas.glsl"

flat in vec4 pixelToTile;
flat in vec4 centres;
flat in vec4 sunlit;
flat in vec4 tint;
out vec4 fragColor;

void main() {
  Picture picture = Picture(pixelToTile, centres, sunlit);
  vec2 pixel = gl_FragCoord.xy;
#ifdef ANTIALIAS
  // The rotated grid of 4x multisampling.
  vec2 rock = 0.25 * (
    sampleRock(picture, pixel + vec2(-0.125, -0.375)) + sampleRock(picture, pixel + vec2(0.375, -0.125)) +
    sampleRock(picture, pixel + vec2(-0.375, 0.125)) + sampleRock(picture, pixel + vec2(0.125, 0.375)));
#else
  vec2 rock = sampleRock(picture, pixel);
#endif
  if (rock.y == 0.0) {
    discard;
  }
  fragColor = vec4(tint.rgb * (ambient * rock.y + sunColor * rock.x), rock.y) * tint.a;
}
