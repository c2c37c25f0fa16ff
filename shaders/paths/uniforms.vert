#version 300 es
#include "paths/paths.glsl"

// [show]
uniform mat4 models[BATCH];

void main() {
  // gl_InstanceID starts from 0 again in every draw.
  placeRock(models[gl_InstanceID]);
}
// [end]
