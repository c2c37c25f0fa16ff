#version 300 es
#include "paths/paths.glsl"

// [show]
// Direct3D compiles a large block quickly only if it is one array.
layout(std140) uniform Rocks {
  mat4 models[BATCH];
};

void main() {
  placeRock(models[gl_InstanceID]);
}
// [end]
