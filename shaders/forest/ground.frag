#version 300 es
precision highp float;
#include "forest/light.glsl"

uniform highp sampler2DArray leaves; // the last layer is noise
uniform highp sampler2DArray shadows;
uniform float forestRadius;

in vec3 groundPlace;
centroid in vec4 groundLight;
centroid in vec4 groundAir;
centroid in vec3 bladeColor;
out vec4 fragColor;

void main() {
  vec2 at = groundPlace.xz;
  float away = length(at);
  vec4 fine = texture(leaves, vec3(at / 9.0, 6.0));
  vec4 broad = texture(leaves, vec3(at / 90.0, 6.0));
  vec4 fields = texture(leaves, vec3(at / 1900.0, 6.0));
  vec3 color = mix(vec3(0.29, 0.39, 0.17), vec3(0.54, 0.49, 0.25), smoothstep(0.35, 0.7, 0.3 * broad.r + 0.35 * fine.g + 0.35 * fields.b));
  color *= (0.84 + 0.32 * fine.r) * bladeColor;

  // Past the reach of their shadows, the trees darken the ground evenly.
  float wooded = smoothstep(0.0, 0.12, 0.86 - away / forestRadius) * smoothstep(55.0, 100.0, away);
  color = mix(color, vec3(0.24, 0.27, 0.13), 0.8 * wooded);
  float shadow = texture(shadows, vec3(0.5 + 0.5 * at / shadowReach, 0.0)).r;
  shadow = mix(shadow, 0.92 * wooded, smoothstep(0.75 * shadowReach, 0.98 * shadowReach, away));

  vec3 light = shade(color * color, groundLight.xyz, clamp(groundLight.w, 0.0, 1.0) * (1.0 - 0.8 * shadow));
  fragColor = vec4(toScreen(max(light * groundAir.a + groundAir.rgb, 0.0)), 1.0);
}
