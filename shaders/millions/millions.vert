#version 300 es
#include "rock.glsl"
#include "millions/field.glsl"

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
  mat4 model = ROCK; // built from the rock's 16 bytes

  // Move each vertex gradually to the simpler mesh's shape. The shapes then match when the CPU
  // changes to that mesh.
  float scale = length(model[0].xyz);
  float away = distance(model[3].xyz, chosenFrom) * perGiveWay / largestOfClass(scale);
  float coarse = smoothstep(0.75, 1.0, away);
  vec3 corner = mix(position, coarsePosition, coarse) * size;

  // Hide the mesh gradually behind its impostor (a flat picture), edge first. It moves along the
  // line of sight, so it stays at the same place on screen.
  float gone = handedOver(model[3].xyz, scale);
  vec3 place = (model * vec4(corner * receding(gone), 1.0)).xyz;
  place += normalize(place - eye) * (1.7 * gone * scale * size);
  gl_Position = viewProjection * vec4(place, 1.0);
  shadeRock(model, mix(normal, coarseNormal, coarse), uv);
  surfaceTint = mix(surfaceTint, levelTint.rgb, levelTint.a);
}
// [end]
