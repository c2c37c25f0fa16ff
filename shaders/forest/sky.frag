#version 300 es
precision highp float;
#include "forest/light.glsl"

uniform highp sampler2DArray leaves; // the last layer is noise

in vec3 sight;
out vec4 fragColor;

float cloudAt(vec2 place) {
  return 0.8 * texture(leaves, vec3(place, 6.0)).r + 0.2 * texture(leaves, vec3(4.3 * place, 6.0)).g;
}

void main() {
  vec3 direction = normalize(sight);
  float height = max(direction.y, 0.0);
  vec3 low = horizon(direction);
  vec3 light = mix(vec3(0.045, 0.22, 0.56), low, exp(-6.5 * height));
  float sunward = max(dot(direction, toSun), 0.0);
  light += vec3(1.0, 0.75, 0.4) * (0.35 * pow(sunward, 12.0) + 1.2 * pow(sunward, 220.0) + 9.0 * smoothstep(0.9995, 0.9998, sunward));

  // A cloud is brighter where it thins toward the sun.
  vec2 place = 0.12 * direction.xz / (height + 0.14) + vec2(0.37, 0.11);
  float cloud = cloudAt(place);
  float lit = clamp(0.6 + 6.0 * (cloud - cloudAt(place + 0.012 * toSun.xz)), 0.0, 1.2);
  vec3 cloudLight = mix(vec3(0.5, 0.55, 0.7), vec3(1.55, 1.3, 1.05), lit);
  light = mix(light, cloudLight, 0.9 * smoothstep(0.48, 0.63, cloud) * smoothstep(0.03, 0.16, height));

  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  fragColor = vec4(toScreen(light) + dither / 255.0, 1.0);
}
