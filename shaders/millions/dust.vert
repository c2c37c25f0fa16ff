#version 300 es
#include "millions/crowd.glsl"

uniform float rockArea; // the mean area of the mesh's outline
uniform vec3 rockLight; // turns a ball's sunlight into the mesh's
uniform float perCount; // 1 / the belt's count, or 0 with thinning off

flat out vec4 dust;

// A direction that is any other's equal, and always the same for a rock.
vec3 directionOf(float number) {
  uint dice = uint(number) * 0x9E3779B1u;
  dice = (dice ^ dice >> 15) * 0x85EBCA77u;
  vec2 shares = vec2(dice >> 20, (dice >> 8) & 4095u) / 2048.0 - 1.0;
  float turn = 3.1415927 * shares.y;
  return vec3(sqrt(1.0 - shares.x * shares.x) * vec2(cos(turn), sin(turn)), shares.x);
}

void main() {
  mat4 model = ROCK;
  vec3 centre = model[3].xyz;
  float scale = length(model[0].xyz);
  vec4 clip = viewProjection * model[3];
  vec3 toEye = eye - centre;
  float away = length(toEye);
  float share = needed(centre);

  // [show]
  // Thinning: draw only the first rocks of the belt, and fade out the last of those. Each rock gets
  // more weight, to replace the rocks that are left out.
  float kept = perCount > 0.0 ? min(share, 1.0) : 1.0;
  float fade = max(min(0.2 * kept, 1.0 - kept), 1e-6);
  float rank = (ROCK_NUMBER + 0.5) * perCount;
  float weight = clamp((kept + fade - rank) / (2.0 * fade), 0.0, 1.0) / kept;
  // [end]

  // A rock that stands for many takes their mean size, which is less grainy.
  float squareScale = mix(0.0258333, scale * scale, kept);
  float pixelsPerUnit = size * screen.z / clip.w;
  float area = rockArea * squareScale * pixelsPerUnit * pixelsPerUnit * away / clip.w;
  // Behind the eye it would be negative, and its root a size that each GPU takes in its own way.
  area = max(area * weight * dustiness(share), 0.0);

  // A whole number of pixels wide, a point covers the same area on every GPU.
  float side = clamp(ceil(sqrt(area)), 1.0, 64.0);
  gl_Position = area > 0.0 ? clip : nowhere;
  gl_PointSize = side;

  // The mean light on the visible half of a ball, by the angle of sun to eye.
  float phase = dot(sun, toEye) / away;
  float diffuse = 0.2122 + phase * (0.3333 + phase * 0.1211);
  // A pixel of the real belt shows one spot of one rock, lit or dark. So does faint dust, which would blend to grey.
  vec3 normal = normalize(directionOf(ROCK_NUMBER) + 1.001 * toEye / away);
  diffuse = mix(diffuse, max(dot(normal, sun), 0.0), min(0.5 * inversesqrt(area + 1e-6), 1.0));
  diffuse = rockLight.x * diffuse + mix(rockLight.y, rockLight.z, phase * phase);
  vec3 color = pointColor(centre, scale) * (ambient + sunColor * diffuse * sunlight(centre));
  dust = vec4(color, 1.0) * min(area / (side * side), 1.0);
}
