// What impostors and dust share. internal/experiments/millions/field/crowd.go explains the crowd.
#include "light.glsl"
#include "millions/field.glsl"

uniform mat4 viewProjection;
uniform vec3 eye;
uniform float size;
uniform vec3 screen; // width, height, and the pixels of one unit at a depth of one
uniform vec3 crowd; // the distances Dense and Small, and Floor
uniform vec3 albedo;

// Off screen, but inside the guard band, where nothing has to be clipped.
const vec4 nowhere = vec4(1.2, 1.2, 0.0, 1.0);

// The share of the rocks that the picture needs here. Above 1, all of them.
float needed(vec3 centre) {
  vec3 away = centre - chosenFrom;
  vec2 ratios = crowd.xy * crowd.xy / dot(away, away);
  float small = ratios.y * ratios.y;
  return max(crowd.z, max(ratios.x, small * small));
}

// 0 where rocks are impostors, 1 where they are dust.
float dustiness(float share) {
  return 1.0 - smoothstep(1.0, 1.3, share);
}

vec3 pointColor(vec3 centre, float scale) {
  return albedo * mix(mineral(centre, scale), levelTint.rgb, levelTint.a);
}
