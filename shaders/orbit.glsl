// Unpacks a 12-byte rock (scene.Rock) exactly as scene.Belt.Matrix does.
uniform vec2 ring; // radius and spread
uniform float bandTurns[8];
uniform float tumble;

// The sines of four angles in turns. A GPU's own sine may be off by a rock's
// width at the belt's radius.
vec4 sinTurns(vec4 turns) {
  vec4 x = 6.2831853 * (abs(fract(turns - 0.25) - 0.5) - 0.25);
  vec4 s = x * x;
  return x * (1.0 + s * (-1.0 / 6.0 + s * (1.0 / 120.0
    + s * (-1.0 / 5040.0 + s * (1.0 / 362880.0 - s / 39916800.0)))));
}

// place: angle, offset, height, and band * 256 + scale. pose: axis and spin.
mat4 rockMatrix(vec4 place, vec4 pose) {
  float band = floor(place.w / 256.0);
  float scaleStep = place.w - 256.0 * band;
  float scale = 0.05 + 0.2 * scaleStep / 255.0;
  float orbit = place.x / 65536.0 + bandTurns[int(band)];
  float spin = pose.w / 256.0 + tumble * (8.0 - floor(scaleStep / 32.0));
  vec4 sines = sinTurns(vec4(orbit, orbit + 0.25, spin, spin + 0.25));

  vec2 away = (place.yz / 32767.5 - 1.0) * vec2(1.5, 0.4) * ring.y;
  float radius = ring.x + away.x;
  vec3 axis = normalize(pose.xyz - 127.5);
  vec3 s = scale * sines.z * axis;
  vec3 k = scale * (1.0 - sines.w) * axis;
  float c = scale * sines.w;
  return mat4(
    k.x * axis + vec3(c, s.z, -s.y), 0.0,
    k.y * axis + vec3(-s.z, c, s.x), 0.0,
    k.z * axis + vec3(s.y, -s.x, c), 0.0,
    radius * sines.x, away.y, radius * sines.y, 1.0);
}
