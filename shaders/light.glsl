uniform vec3 sun; // toward it
uniform vec3 belt; // radius, spread, and the planet's radius (0 for none)

const vec3 sunColor = vec3(1.3, 1.2, 1.06);
const vec3 ambient = vec3(0.13, 0.145, 0.2);

// 1 in sunlight, 0 in the planet's shadow.
float sunlight(vec3 place) {
  float behind = max(-dot(place, sun), 0.0);
  float offAxis = length(place + behind * sun);
  return smoothstep(0.9 * belt.z, 1.05 * belt.z + 0.01, offAxis);
}

// Rocks are rustier or icier in rings, and vary a little with their size.
vec3 mineral(vec3 place, float scale) {
  float across = (length(place.xz) - belt.x) / max(belt.y, 1.0);
  vec3 waves = abs(fract(vec3(across * 0.55 + 0.42, across * 1.7, scale * 23.0)) * 2.0 - 1.0);
  vec3 color = mix(vec3(1.0, 0.85, 0.72), vec3(0.8, 0.89, 1.0), smoothstep(0.25, 0.95, waves.x));
  return color * (0.72 + 0.14 * waves.y + 0.18 * waves.z);
}
