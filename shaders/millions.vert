#version 300 es
#include "rock.glsl"
#include "field.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 7) in vec3 coarsePosition;
layout(location = 8) in vec3 coarseNormal;

// The distance at which a rock of scale 1 gives way to the next mesh, inverted.
uniform float perGiveWay;
uniform vec3 eye;

// [show]
void main() {
  mat4 model = ROCK; // unpacked from 16 bytes

  // Slide toward the coarser mesh, and be it before the draw changes.
  float scale = length(model[0].xyz);
  float away = distance(model[3].xyz, chosenFrom) * perGiveWay / largestOfClass(scale);
  float coarse = smoothstep(0.75, 1.0, away);
  vec3 corner = mix(position, coarsePosition, coarse) * size;

  // Sink behind the impostor, rim first, without moving on the screen.
  float gone = handedOver(model[3].xyz, scale);
  vec3 place = (model * vec4(corner * receding(gone), 1.0)).xyz;
  place += normalize(place - eye) * (1.7 * gone * scale * size);
  gl_Position = viewProjection * vec4(place, 1.0);
  shadeRock(model, mix(normal, coarseNormal, coarse), uv);
  surfaceTint = mix(surfaceTint, levelTint.rgb, levelTint.a);
}
// [end]
