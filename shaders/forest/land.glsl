// The same ground as internal/experiments/forest/woods/ground.go.
float wave(float turns) {
  float ramp = 2.0 * abs(fract(turns) - 0.5);
  return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

float ground(vec2 at) {
  float u = at.x + 70.0 * wave(at.y / 830.0 + 0.3);
  float v = at.y + 70.0 * wave(at.x / 910.0 + 0.6);
  float hills = 36.0 * wave(u / 1270.0 + v / 3100.0 + 0.13) + 27.0 * wave(v / 790.0 - u / 2300.0 + 0.02);
  hills += 11.0 * wave(u / 430.0 + v / 560.0 + 0.7) + 4.0 * wave(u / 250.0 - v / 210.0);
  float away = dot(at, at);
  return (hills + 22.0) * away / (away + 9e4) + 150.0 * away / (away + 4e6) + 64.0 * 6e3 / (away + 6e3);
}

float daylight(vec3 place) {
  return clamp(2.4 * (0.36 - (ground(place.xz + 70.0 * vec2(-0.97, -0.24)) - place.y) / 70.0), 0.0, 1.0);
}

// Mountains close the view, beyond where any tree stands.
float mountains(vec2 at) {
  vec2 bent = at + 900.0 * vec2(wave(at.y / 5300.0), wave(at.x / 4700.0));
  float ridges = 0.6 + 0.3 * wave(bent.x / 9100.0 + bent.y / 15000.0) + 0.2 * wave(bent.y / 4300.0 - bent.x / 6100.0);
  return smoothstep(4200.0, 12500.0, length(at)) * 1150.0 * (ridges + 0.06 * wave(bent.x / 2300.0 + bent.y / 2900.0));
}
