#version 300 es
#ifndef POINTS
layout(location = 0) in vec2 corner;
#endif
#include "forest/tree.glsl"
#include "forest/views.glsl"

uniform vec4 pane; // the viewport
uniform float atlasHeight;
uniform float outlines[48]; // how far each species reaches to the right, in each view around it

#ifdef POINTS
flat out vec4 pixelToCard; // a mat2
flat out vec4 centres; // on the screen, and in the atlas
#else
out vec2 atlasUV;
#endif
flat out float level;
flat out vec3 normalTurn; // a cosine, a sine, and the scale of a normal's height

// How far a small offset from a position moves on the screen. This is accurate only if the
// offset is small compared with the depth. Next to the camera it has no limit.
vec2 inPixels(vec4 moved, vec4 clip) {
  return 0.5 * pane.zw * (moved.xy - clip.xy * moved.w / clip.w) / clip.w;
}

// How far a position in clip space is beyond each of the four sides of the view.
vec4 beyondSides(vec4 clip) {
  return vec4(clip.xy, -clip.xy) - clip.w;
}

// [show speed]
// An impostor is a quad with a picture of the tree, rendered from the closest direction.
void main() {
  unpackTree();
  vec2 cylinder = cylinderOf(treeLayer);
  vec3 middle = vec3(0.0, 0.5 * cylinder.y, 0.0);
#ifdef SHADOW
  vec3 toEye = normalize(toSun * turn / scale);
#else
  vec3 toEye = normalize((eye - foot) * turn / scale - middle);
#endif
  float around = atan(toEye.x, toEye.z + 1e-9) / 6.2831853;
  float row = dot(step(rowStarts, vec4(toEye.y)), vec4(1.0));
  vec2 view = vec2(round(around * views.x), row);
  view.x += view.x < 0.0 ? views.x : 0.0;

  mat3 axes = axesOf(view);
  vec2 span = spanOf(cylinder, axes);
#ifndef POINTS
  // Transparent pixels cost as much as leaves, so the quad is only as wide as the tree looks.
  int side = (int(view.x) + (corner.x < 0.0 ? 8 : 0)) % 16;
  vec2 onCard = 2.0 * corner * vec2(outlines[int(treeLayer) / 2 * 16 + side], span.y);
  vec3 world = toWorld(middle + axes * vec3(onCard, 0.0));
  gl_Position = viewProjection * vec4(world, 1.0);
  atlasUV = (view + 0.5 + 0.5 * onCard / span) / views;
#endif
  // [end]
  normalTurn = vec3(turn[0].x, turn[2].x, normalScale.y / normalScale.x);

  // The quad is flat and faces the camera, so one mipmap suits all of it.
  vec4 clip = viewProjection * vec4(toWorld(middle), 1.0);
  vec4 across = viewProjection * vec4(turn * (scale * axes[0] * span.x), 0.0);
  vec4 upward = viewProjection * vec4(turn * (scale * axes[1] * span.y), 0.0);
  mat2 halves = mat2(inPixels(across, clip), inPixels(upward, clip));
  level = log2(0.5 * atlasHeight / views.y / length(halves[1]));
#if defined(SHADOW)
  gl_Position = vec4((world.xz - toSun.xz * (world.y - foot.y) / toSun.y) / shadowReach, 0.0, 1.0);
  level = 0.0;
#elif defined(POINTS)
  vec2 centre = (0.5 + 0.5 * clip.xy / clip.w) * pane.zw;
  vec2 extent = abs(halves[0]) + abs(halves[1]);
  // Firefox drops a point whose centre is off the screen, so that moves to the edge.
  vec2 onScreen = clamp(centre, vec2(0.01), pane.zw - 0.01);
  // The quad is clipped before any division by its depth, as its triangles would be.
  bool seen = clip.w > 0.0 && all(lessThan(beyondSides(clip), abs(beyondSides(across)) + abs(beyondSides(upward))));
  gl_Position = seen ? vec4(2.0 * onScreen / pane.zw - 1.0, clip.z / clip.w, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
  gl_PointSize = seen ? max(2.0 * max(extent.x, extent.y), 1.0) : 1.0;
  pixelToCard = vec4(inverse(2.0 * halves));
  centres = vec4(pane.xy + centre, view + 0.5);
#endif
}
