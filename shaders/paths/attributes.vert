#version 300 es
#include "paths/paths.glsl"

// [show]
layout(location = 3) in mat4 model; // per instance: 3, 4, 5 and 6

void main() {
  placeRock(model);
}
// [end]
