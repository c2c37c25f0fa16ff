#version 300 es
precision highp float;

// How wide a pixel is, one unit in front of the camera.
uniform float pixelSlope;

in vec3 fColor;
out vec4 fragColor;

void main() {
  // A face's tilt shows in how its depth changes, so a reader's vertex shader need
  // pass on no normal.
  float depth = 1.0 / gl_FragCoord.w;
  vec3 facing = normalize(vec3(dFdx(depth), dFdy(depth), depth * pixelSlope));
  fragColor = vec4(fColor * (0.66 + 0.4 * dot(facing, vec3(-0.36, 0.56, 0.75))), 1.0);
}
