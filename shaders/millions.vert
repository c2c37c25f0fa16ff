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

// [show]
void main() {
  mat4 model = ROCK; // unpacked from 16 bytes

  // Slide toward the coarser mesh, and be it before the draw changes.
  float sizeClass = floor((length(model[0].xyz) - 0.0496) * 15.0); // 0, 1 or 2
  float largestOfClass = 0.05 + (sizeClass + 1.0) / 15.0;
  float away = distance(model[3].xyz, chosenFrom) * perGiveWay / largestOfClass;
  float coarse = smoothstep(0.75, 1.0, away);

  vec3 corner = mix(position, coarsePosition, coarse);
  gl_Position = viewProjection * (model * vec4(corner * size, 1.0));
  shadeRock(model, mix(normal, coarseNormal, coarse), uv);
  surfaceTint = mix(surfaceTint, levelTint.rgb, levelTint.a);
}
// [end]
