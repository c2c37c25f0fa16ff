#version 300 es
precision highp float;
precision highp int;
#include "light.glsl"

flat in uvec4 speck;
out vec4 fragColor;

void main() {
  uvec2 place = uvec2(mod(gl_FragCoord.xy, 3.0));
  uint row = place.y == 0u ? speck.x : place.y == 1u ? speck.y : speck.z;
  uint light = row >> (8u * place.x) & 255u;
  if (light == 0u) {
    discard;
  }
  vec3 color = vec3(speck.www >> uvec3(0, 8, 16) & 255u) / 255.0;
  fragColor = vec4(color * (ambient + sunColor * float(light - 1u) / 254.0), 1.0);
}
