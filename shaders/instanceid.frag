#version 300 es
precision highp float;
precision highp int;

uniform bool labels;

in vec3 color;
in vec2 inQuad;
flat in int id;
out vec4 fragColor;

// Seven strokes make a digit: top, upper right, lower right, bottom, lower
// left, upper left and middle. Each is a centre and a half length.
const vec4 strokes[7] = vec4[7](
  vec4(0, 2, 1, 0), vec4(1, 1, 0, 1), vec4(1, -1, 0, 1), vec4(0, -2, 1, 0),
  vec4(-1, -1, 0, 1), vec4(-1, 1, 0, 1), vec4(0, 0, 1, 0));
const int strokesOfDigit[10] = int[10](63, 6, 91, 79, 102, 109, 125, 7, 127, 111);

float distanceToDigit(int digit, vec2 point) {
  // A one has only its right side, which would look off centre.
  point.x += digit == 1 ? 1.0 : 0.0;
  float nearest = 100.0;
  for (int stroke = 0; stroke < 7; stroke++) {
    if ((strokesOfDigit[digit] >> stroke & 1) == 1) {
      vec2 beyond = abs(point - strokes[stroke].xy) - strokes[stroke].zw;
      nearest = min(nearest, length(max(beyond, 0.0)));
    }
  }
  return nearest;
}

void main() {
  vec2 point = inQuad * 10.0;
  float pixel = fwidth(point.x);
  float ink = 0.0;
  if (labels) {
    bool tens = id > 9 && point.x < 0.0;
    point.x -= id > 9 ? (tens ? -1.7 : 1.7) : 0.0;
    float nearest = distanceToDigit(tens ? id / 10 % 10 : id % 10, point);
    ink = clamp((0.32 - nearest) / pixel + 0.5, 0.0, 1.0);
  }
  fragColor = vec4(mix(color, vec3(0.05, 0.07, 0.12), ink), 1.0);
}
