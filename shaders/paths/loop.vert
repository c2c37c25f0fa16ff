#version 300 es
#include "paths/paths.glsl"

// [show]
uniform mat4 model; // set before each draw

void main() {
  placeRock(model);
}
// [end]
