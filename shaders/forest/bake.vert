#version 300 es
// Instancing bakes the atlas too: each instance is the tree in another picture.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
#ifdef VERTEX_COLORS
layout(location = 9) in vec4 color;
centroid out vec4 surfaceColor;
#endif
#include "forest/views.glsl"

uniform int firstView;
uniform float layer;

out vec2 surfaceUV;
centroid out vec3 surfaceNormal;
flat out float treeLayer;

void main() {
  int number = firstView + gl_InstanceID;
  vec2 view = vec2(number % int(views.x), number / int(views.x));
  vec2 cylinder = cylinderOf(layer);
  mat3 axes = axesOf(view);
  vec3 seen = (position - vec3(0.0, 0.5 * cylinder.y, 0.0)) * axes;
  vec2 inAtlas = (view + 0.5 + 0.5 * seen.xy / spanOf(cylinder, axes)) / views;
  gl_Position = vec4(2.0 * inAtlas - 1.0, -seen.z / (cylinder.x + cylinder.y), 1.0);
  surfaceUV = uv;
  surfaceNormal = normal;
  treeLayer = layer;
#ifdef VERTEX_COLORS
  surfaceColor = color;
#endif
}
