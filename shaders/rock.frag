#version 300 es
precision highp float;
#include "light.glsl"

uniform highp sampler2D image;
uniform vec3 materialColor;

in vec2 surfaceUV;
in vec3 surfaceTint;
centroid in vec2 surfaceLight;
out vec4 fragColor;

void main() {
  float diffuse = clamp(surfaceLight.x, 0.0, 1.0) * surfaceLight.y;
  vec3 albedo = texture(image, surfaceUV).rgb * materialColor * surfaceTint;
  fragColor = vec4(albedo * (ambient + sunColor * diffuse), 1.0);
}
