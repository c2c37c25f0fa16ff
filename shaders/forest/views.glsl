// An atlas layer is a grid of pictures of one tree: across, from all round it,
// and upward, from ever higher.
const vec2 views = vec2(16.0, 5.0);
const float highestView = 1.48; // radians
const float viewCrowding = 1.4; // toward the level, where most trees are seen from
// The rows above the first, the sines of their angles, and the sines from which each is the closest.
// They are constants, because every vertex of every impostor needs them.
const vec4 upperRows = vec4(1.0, 2.0, 3.0, 4.0);
const vec4 rowSines = sin(highestView * pow(upperRows / 4.0, vec4(viewCrowding)));
const vec4 rowStarts = sin(highestView * pow((upperRows - 0.5) / 4.0, vec4(viewCrowding)));

uniform float cylinders[6]; // the radius and the height of each species

vec2 cylinderOf(float layer) {
  int first = int(layer) / 2 * 2;
  return vec2(cylinders[first], cylinders[first + 1]);
}

// A picture's right, up and backward, in the mesh's space.
mat3 axesOf(vec2 view) {
  float around = 6.2831853 * view.x / views.x;
  float rise = dot(rowSines, vec4(equal(upperRows, vec4(view.y))));
  float run = sqrt(1.0 - rise * rise);
  vec3 right = vec3(cos(around), 0.0, -sin(around));
  vec3 backward = vec3(-right.z * run, rise, right.x * run);
  return mat3(right, cross(backward, right), backward);
}

// Half the width and height that a picture spans.
vec2 spanOf(vec2 cylinder, mat3 axes) {
  return 1.02 * vec2(cylinder.x, 0.5 * cylinder.y * axes[1].y + cylinder.x * axes[2].y);
}
