#version 300 es
#include "orbit.glsl"

// [show]
// One "vertex" is one rock, in 12 bytes.
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 pose;

// Captured in this order, they are a mat4. A run writes its own slot
// and no other, and cannot read the buffer that it writes.
out vec4 column0;
out vec4 column1;
out vec4 column2;
out vec4 column3;

void main() {
  mat4 model = rockMatrix(place, pose);
  column0 = model[0];
  column1 = model[1];
  column2 = model[2];
  column3 = model[3];
  gl_Position = vec4(0.0, 0.0, 0.0, 1.0); // discarded
  gl_PointSize = 1.0;
}
// [end]
