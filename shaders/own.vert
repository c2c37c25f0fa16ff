#version 300 es
// Where the instances of a reader's draw landed. Their screen runs from -1 to 1.
layout(location = 0) in vec2 firstCorner;
layout(location = 1) in vec2 secondCorner;
layout(location = 2) in vec2 thirdCorner;
// 0 has no place here, 1 is in view, and 2 is out of view.
layout(location = 3) in float kind;

// 0 is the screen, 1 a triangle, 2 a dot, and 3 the ring round the selected instance.
uniform highp int part;
uniform int selected;
// How much of the picture the screen takes.
uniform vec2 screen;
uniform float dotSize;
// From 0 to 1, as the instances become many.
uniform float crowd;

out vec2 onScreen;
out vec4 paint;

// The screen keeps its shape. Everything outside it, however far, fits into the margin.
vec2 squeeze(vec2 place) {
  vec2 beyond = max(abs(place) - 1.0, 0.0) * screen;
  vec2 margin = 0.97 - screen;
  return sign(place) * (min(abs(place), 1.0) * screen + margin * beyond / (beyond + margin));
}

void main() {
  vec2 corners[3] = vec2[3](firstCorner, secondCorner, thirdCorner);
  vec2 middle = (firstCorner + secondCorner + thirdCorner) / 3.0;
  vec2 place = squeeze(part == 1 ? corners[gl_VertexID] : middle);
  bool isShown = kind > 0.0 && (part != 3 || gl_InstanceID == selected);
  if (part == 0) {
    place = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    isShown = true;
  }
  gl_Position = vec4(place, isShown ? 0.0 : 2.0, 1.0);
  gl_PointSize = dotSize * (part == 3 ? 22.0 : mix(5.0, 2.0, crowd));
  onScreen = place / screen;
  vec3 color = kind == 1.0 ? vec3(0.95, 0.7, 0.38) : vec3(0.55, 0.58, 0.66);
  paint = vec4(color, 1.0) * (part == 1 ? 0.2 : mix(1.0, 0.55, crowd));
}
