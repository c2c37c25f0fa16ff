#version 300 es
#include "paths/paths.glsl"

// [show]
// Samplers are lowp unless told otherwise.
uniform highp sampler2D matrices;

void main() {
  // 512 rocks per row, and a texel for each column of a matrix.
  ivec2 first = ivec2(gl_InstanceID % 512 * 4, gl_InstanceID / 512);
  placeRock(mat4(
    texelFetch(matrices, first, 0),
    texelFetch(matrices, first + ivec2(1, 0), 0),
    texelFetch(matrices, first + ivec2(2, 0), 0),
    texelFetch(matrices, first + ivec2(3, 0), 0)));
}
// [end]
