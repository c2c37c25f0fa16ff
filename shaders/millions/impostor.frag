#version 300 es
precision highp float;
#include "light.glsl"
#include "millions/atlas.glsl"

flat in vec4 pixelToTile;
flat in vec4 centres;
flat in vec4 sunlit;
flat in vec4 tint;
out vec4 fragColor;

vec2 sampleAt(float x, float y) {
  return sampleRock(pixelToTile, centres, sunlit, gl_FragCoord.xy + vec2(x, y));
}

void main() {
#ifdef ANTIALIAS
  // The rotated grid of 4x multisampling.
  vec2 rock = 0.25 * (
    sampleAt(-0.125, -0.375) + sampleAt(0.375, -0.125) + sampleAt(-0.375, 0.125) + sampleAt(0.125, 0.375));
#else
  vec2 rock = sampleAt(0.0, 0.0);
#endif
  if (rock.y == 0.0) {
    discard;
  }
  fragColor = vec4(tint.rgb * (ambient * rock.y + sunColor * rock.x), rock.y) * tint.a;
}
