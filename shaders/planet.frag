#version 300 es
precision highp float;
#include "light.glsl"

uniform mat4 viewProjection;
uniform vec3 eye;
uniform highp sampler2D clouds;

in vec3 toQuad;
out vec4 fragColor;

const vec3 airColor = vec3(0.36, 0.62, 1.0);

vec3 noiseAt(vec2 place) {
  return textureLod(clouds, place, 0.0).rgb - 0.5;
}

// A gas giant: bands of latitude, stirred by noise and wound round one storm.
vec3 surface(vec3 normal) {
  vec2 map = vec2(atan(normal.x, normal.z) / 6.2831853, normal.y);
  const vec2 stormShape = vec2(27.0, 9.0);
  vec2 fromStorm = (map - vec2(-0.06, -0.27)) * stormShape;
  float storm = max(1.0 - 0.4 * dot(fromStorm, fromStorm), 0.0);
  storm *= storm;
  // Near its eye, the map is turned by more than a right angle.
  vec2 wound = (1.0 - 2.2 * storm) * fromStorm + 2.0 * storm * vec2(-fromStorm.y, fromStorm.x);
  map += (wound - fromStorm) / stormShape;

  vec3 stir = noiseAt(map * vec2(4.0, 1.3)) * (1.0 - normal.y * normal.y);
  float latitude = map.y + 0.07 * stir.r + 0.06 * stir.g + 0.035 * stir.b;
  vec3 bands = noiseAt(vec2(0.62 + 0.03 * stir.b, latitude * 0.75));

  float pale = smoothstep(-0.24, 0.2, bands.g + 0.6 * bands.b);
  vec3 color = mix(vec3(0.66, 0.42, 0.3), vec3(0.93, 0.85, 0.72), pale) * (0.96 + 0.3 * bands.b);
  color *= mix(vec3(1.0), vec3(0.98, 0.66, 0.52), smoothstep(0.3, 0.85, storm));
  return mix(color, vec3(0.44, 0.5, 0.58), 0.75 * smoothstep(0.6, 1.0, abs(latitude)));
}

void main() {
  vec3 ray = normalize(toQuad);
  vec3 nearest = (eye - ray * dot(eye, ray)) / belt.z;
  float miss = length(nearest);
  float cover = clamp((1.0 - miss) / fwidth(miss) + 0.5, 0.0, 1.0);
  if (miss > 1.16) {
    discard;
  }
  vec3 normal = normalize(nearest - ray * sqrt(max(1.0 - miss * miss, 0.0)));
  float toSun = dot(normal, sun);
  vec3 air = airColor * (0.06 + smoothstep(-0.35, 0.6, toSun));

  float thinning = clamp((1.16 - miss) / 0.16, 0.0, 1.0);
  vec3 color = air * (0.5 * pow(thinning, 9.0) + 0.14 * thinning * thinning);
  gl_FragDepth = 0.99999; // the air hides nothing
  if (cover > 0.0) {
    float daylight = smoothstep(-0.12, 0.35, toSun) * (0.42 + 0.58 * max(toSun, 0.0));
    vec3 ground = surface(normal) * (0.42 * ambient + 0.84 * sunColor * daylight);
    float haze = pow(1.0 - clamp(-dot(normal, ray), 0.0, 1.0), 2.6);
    color = mix(color, mix(ground, 0.85 * air, 0.85 * haze), cover);
    vec4 clip = viewProjection * vec4(normal * belt.z, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
  }
  fragColor = vec4(color, cover);
}
