#version 300 es
precision highp float;

// It never runs, but a program cannot be linked without one.
out vec4 fragColor;

void main() {
  fragColor = vec4(0.0);
}
