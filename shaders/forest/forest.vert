#version 300 es
#ifdef MULTI_DRAW
#extension GL_ANGLE_multi_draw : require
#endif
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
#ifdef VERTEX_COLORS
layout(location = 9) in vec4 color;
centroid out vec4 surfaceColor;
#endif
#include "forest/tree.glsl"

out vec2 surfaceUV;
centroid out vec2 coveredUV;
centroid out vec3 surfaceNormal;

// [show normals]
void main() {
  unpackTree();
  gl_Position = viewProjection * vec4(toWorld(position), 1.0);
  surfaceNormal = turn * normalize(normalScale * normal);
  surfaceUV = uv;
  coveredUV = uv;
#ifdef VERTEX_COLORS
  surfaceColor = color;
#endif
}
// [end]
