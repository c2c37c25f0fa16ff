#version 300 es
// The ground and its grass have no buffers: each vertex is made from its number.
#include "forest/light.glsl"
#include "forest/land.glsl"
#include "forest/noise.glsl"

uniform mat4 viewProjection;
uniform vec2 wind;

out vec3 groundPlace;
centroid out vec4 groundLight; // the normal, and the daylight
centroid out vec4 groundAir;
centroid out vec3 bladeColor; // multiplies the ground's

void main() {
#ifdef GRASS
  // Blades stand on a spiral, ever sparser and wider away from the middle.
  int blade = gl_VertexID / 3;
  int corner = gl_VertexID % 3;
  vec4 own = random(vec2(blade % 256, blade / 256));
  float share = float(blade) / BLADES;
  float around = 6.2831853 * float(blade * 25033 & 65535) / 65536.0 + 0.1 * own.w;
  vec2 at = (9.0 * sqrt(share) + 22.0 * share * share * share + 0.2 * own.y) * vec2(sin(around), cos(around));
  vec3 toEye = eye - vec3(at.x, eye.y, at.y);
  vec3 root = vec3(at.x, ground(at), at.y);
  float height = (0.12 + 0.3 * own.z * own.z * own.z) * (1.0 + 0.45 * wave(at.x / 5.0 + wave(at.y / 7.0))) * (1.0 - 0.4 * share);
  float gust = wind.x * sin(2.0 * wind.y + 0.5 * at.x + 0.3 * at.y);
  vec3 across = normalize(vec3(toEye.z, 0.0, -toEye.x)) * (0.003 + 0.0017 * length(toEye));
  bool tip = corner == 2;
  groundPlace = root + (tip ? height * vec3(own.x - 0.5 + 0.2 * gust, 1.0, own.w - 0.5) : across * float(2 * corner - 1));
  groundLight = vec4(tip ? vec3(-0.2, 0.9, 0.0) : vec3(0.0, 1.0, 0.0), 1.0);
  bladeColor = tip ? mix(vec3(0.95, 1.05, 0.9), vec3(1.45, 1.3, 1.25), own.y * own.y) : vec3(0.78);
#else
  // Rings of squares, which widen with their distance from the middle.
  int square = gl_VertexID / 6;
  ivec2 corner = ivec2(0x2C, 0x1A) >> gl_VertexID % 6 & 1;
  float around = 6.2831853 * float((square + corner.x) % SECTORS) / float(SECTORS);
  vec2 at = 40.0 * (exp(0.045 * float(square / SECTORS + corner.y)) - 1.0) * vec2(sin(around), cos(around));
  groundPlace = vec3(at.x, ground(at), at.y);
  vec2 slope = vec2(ground(at + vec2(4.0, 0.0)), ground(at + vec2(0.0, 4.0))) - groundPlace.y;
  float lit = daylight(groundPlace);
  float peak = mountains(at);
  slope = mix(slope, 0.02 * (vec2(mountains(at + vec2(200.0, 0.0)), mountains(at + vec2(0.0, 200.0))) - peak), min(peak / 100.0, 1.0));
  groundLight = vec4(normalize(vec3(-slope.x, 4.0, -slope.y)), mix(lit, 1.0, min(peak / 100.0, 1.0)));
  groundPlace.y += peak;
  bladeColor = vec3(1.0);
#endif
  groundAir = air(groundPlace);
  gl_Position = viewProjection * vec4(groundPlace, 1.0);
}
