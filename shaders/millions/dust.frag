#version 300 es
precision highp float;

flat in vec4 dust;
out vec4 fragColor;

void main() {
  fragColor = dust;
}
