// An atlas layer is a grid of pictures of one tree: across, from all round it,
// and upward, from ever higher.
const vec2 views = vec2(16.0, 5.0);
const float highestView = 1.48; // radians
const float viewCrowding = 1.4; // toward the level, where most trees are seen from

uniform float bodies[6]; // the radius and the height of each species

vec2 bodyOf(float layer) {
  int first = int(layer) / 2 * 2;
  return vec2(bodies[first], bodies[first + 1]);
}

// A picture's right, up and backward, in the mesh's space.
mat3 axesOf(vec2 view) {
  float around = 6.2831853 * view.x / views.x;
  float above = highestView * pow(view.y / (views.y - 1.0) + 1e-6, viewCrowding);
  vec3 right = vec3(cos(around), 0.0, -sin(around));
  vec3 backward = vec3(sin(around) * cos(above), sin(above), cos(around) * cos(above));
  return mat3(right, cross(backward, right), backward);
}

// Half the width and height that a picture spans.
vec2 spanOf(vec2 body, mat3 axes) {
  return 1.02 * vec2(body.x, 0.5 * body.y * axes[1].y + body.x * axes[2].y);
}
