// One rock of the tuned belt, read from its 16 bytes or from a matrix. Meshes
// read it per instance, after their own attributes; points read it per vertex.
#ifdef POINTS
#define PLACE 0
#define POSE 1
#define NUMBER 2
#else
#define PLACE 3
#define POSE 4
#define NUMBER 5
#endif

#ifdef MATRICES
layout(location = PLACE) in mat4 matrix;
#define ROCK mat4(matrix[0].xyz, 0.0, matrix[1], matrix[2], matrix[3])
#define ROCK_NUMBER matrix[0].w
#else
#include "orbit.glsl"
layout(location = PLACE) in vec4 place;
layout(location = POSE) in vec4 pose;
#ifdef POINTS
layout(location = NUMBER) in float number;
#endif
#define ROCK rockMatrix(place, pose)
#define ROCK_NUMBER number
#endif

// Levels are chosen from here, which is not the eye while the frustum is frozen.
uniform vec3 chosenFrom;
// The level's colour, and how much of it to show.
uniform vec4 levelTint;

// The distance at which a rock of scale 1 is all impostor, inverted, and whether
// that goes by its size class or by the largest rock of all.
uniform vec2 toImpostor;

float largestOfClass(float scale) {
  float sizeClass = floor((scale - 0.0496) * 15.0); // 0, 1 or 2
  return 0.05 + (sizeClass + 1.0) / 15.0;
}

// 0 where a rock is a mesh, and 1 where it is an impostor. In between it is both.
float handedOver(vec3 centre, float scale) {
  float away = distance(centre, chosenFrom) * toImpostor.x / mix(0.25, largestOfClass(scale), toImpostor.y);
  return clamp((away - 0.8) * 5.0, 0.0, 1.0);
}

// One of the two draws in its outline as the other takes over, by a share from 0 to 1.
float receding(float share) {
  return share < 1.0 ? 1.0 - 0.2 * share * share : 0.0;
}
