// One tree, from its 20 bytes. Meshes and impostors share all of this.
#include "forest/light.glsl"

// [show looks species multidraw edit]
// Per instance, each with divisor 1.
layout(location = 3) in vec3 place;
layout(location = 4) in vec4 shape; // turn, size, slenderness, layer
layout(location = 5) in vec4 leafColor; // and daylight
// [end]
#ifdef MULTI_DRAW
// [show multidraw]
// gl_InstanceID starts at 0 in each draw of a multi-draw, and there is no base
// instance. So each species has attributes of its own, and gl_DrawID chooses.
layout(location = 6) in vec3 place1;
layout(location = 7) in vec4 shape1;
layout(location = 8) in vec4 leafColor1;
layout(location = 10) in vec3 place2;
layout(location = 11) in vec4 shape2;
layout(location = 12) in vec4 leafColor2;
#define OWN(first, second, third) (gl_DrawID == 0 ? first : gl_DrawID == 1 ? second : third)
// [end]
#else
#define OWN(first, second, third) first
#endif

uniform mat4 viewProjection;
uniform vec2 varied; // 1 or 0, for colours and for layers
uniform vec2 wind; // its strength, and the time
uniform vec2 stretch;
uniform bool wrongNormals;

flat out vec4 treeColor;
flat out vec4 treeAir;
flat out float treeLayer;

vec3 foot;
mat3 turn;
vec3 scale;
vec3 normalScale;

void unpackTree() {
  foot = OWN(place, place1, place2);
  vec4 form = OWN(shape, shape1, shape2);
  vec4 color = OWN(leafColor, leafColor1, leafColor2);
  float angle = 6.2831853 * form.x / 255.0;
  turn = mat3(cos(angle), 0.0, -sin(angle), 0.0, 1.0, 0.0, sin(angle), 0.0, cos(angle));
  float taller = sqrt(mix(stretch.x, stretch.y, form.z / 255.0));
  scale = (0.5 + 0.75 * form.y / 255.0) * vec3(1.0 / taller, taller, 1.0 / taller);
  treeAir = air(foot + vec3(0.0, 8.0, 0.0));

  // [show looks]
  // The fragment shader reads texture(leaves, vec3(uv, treeLayer)).
  treeColor = vec4(mix(vec3(1.0), 2.0 * color.rgb, varied.x), color.a);
  treeLayer = form.w - mod(form.w, 2.0) * (1.0 - varied.y);
  // [end]

  // [show normals]
  // The model matrix is turn * scale, where turn is the rotation. A
  // normal needs its inverse transpose, which is turn / scale, so there is no need to call inverse().
  normalScale = wrongNormals ? scale : 1.0 / scale;
  // [end]
}

// [show looks]
// The wind is a function of time and position, so nothing is uploaded.
vec3 toWorld(vec3 position) {
  float gust = sin(wind.y + 0.035 * foot.x + 0.02 * foot.z) + 0.4 * sin(2.0 * wind.y + 0.9 * foot.z);
  float bend = wind.x * gust * position.y * position.y * 0.0016;
  return foot + turn * (scale * position) + bend * vec3(1.0, 0.0, 0.4);
}
// [end]
