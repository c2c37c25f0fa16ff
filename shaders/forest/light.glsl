// The forest's low sun, its sky and the air between. Colours are linear until
// toScreen, and a picture's own are squared to make them so.
uniform vec3 eye;
uniform float haziness; // per metre, and 0 with no backdrop

const vec3 toSun = vec3(-0.913, 0.339, -0.226);
const vec3 sunlight = vec3(2.5, 1.95, 1.2);
const vec3 skylight = vec3(0.3, 0.42, 0.56);
// Trees cast shadows within this many metres of the middle.
const float shadowReach = 128.0;

// The sky just above the horizon, which is what distant things fade into.
vec3 horizon(vec3 direction) {
  float sunward = 0.5 + 0.5 * dot(direction, toSun);
  return mix(vec3(0.62, 0.8, 0.92), vec3(1.7, 1.3, 0.72), sunward * sunward * sunward);
}

// The light that the air adds on the way to the eye, and the share that it lets through.
vec4 air(vec3 place) {
  vec3 away = place - eye;
  float metres = length(away);
  // Mist lies in the valleys.
  float thickness = haziness * metres * mix(1.5, 0.8, smoothstep(-10.0, 70.0, place.y));
  float through = 1.0 / (1.0 + thickness + 0.3 * thickness * thickness);
  vec3 glow = horizon(away / metres) * mix(vec3(0.3, 0.42, 0.6), vec3(0.72, 0.8, 0.95), pow(1.0 - through, 4.0));
  return vec4(glow * (1.0 - through), through);
}

// The normal may be short, as the mean of many is. The light is nearly linear
// in it, so a distant impostor is as bright as its leaves would be.
vec3 shade(vec3 albedo, vec3 normal, float daylight) {
  float facing = max(0.24 + 0.76 * dot(normal, toSun), 0.0);
  return albedo * (skylight * (0.75 + 0.35 * normal.y) + sunlight * (facing + 0.05) * daylight);
}

vec3 toScreen(vec3 light) {
  return sqrt(light / (1.0 + 0.42 * light) * 1.1);
}
