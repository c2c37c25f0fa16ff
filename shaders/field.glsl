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
