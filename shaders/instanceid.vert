#version 300 es
#include "quad.glsl"

uniform int columns;
uniform int count;
uniform bool scaleById;
uniform float apart;

out vec3 color;
out vec2 inQuad;
flat out int id;

// [show]
layout(location = 0) in vec2 aPos; // the only attribute

void main() {
  id = gl_InstanceID; // 0, 1, 2 ... count - 1
  float progress = float(id + 1) / float(count);

  int rows = (count + columns - 1) / columns;
  vec2 cell = vec2(id % columns, -(id / columns));
  vec2 offset = cell - vec2(columns - 1, 1 - rows) / 2.0;
  float scale = scaleById ? mix(0.4, 1.0, progress) : 1.0;

  // With apart at 0, every instance lands in the same place.
  gl_Position = placeQuad(aPos * scale, offset * apart);
  color = 0.68 + 0.3 * cos(5.0 * progress + vec3(2.4, 0.9, 5.8));
  inQuad = aPos;

  // The view moves closer to the heap, which would be a dot.
  gl_Position.xy /= mix(1.5 * max(gridScale.x, gridScale.y), 1.0, apart);
}
// [end]
