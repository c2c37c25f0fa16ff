#include "light.glsl"

uniform mat4 viewProjection;
uniform float size;
uniform float mineralShare; // 0 keeps a model's own colours

out vec2 surfaceUV;
out vec3 surfaceTint;
// The cosine of the angle to the sun, and how much sunlight arrives. Without
// centroid, multisampling shades a tiny triangle at a point far outside it.
centroid out vec2 surfaceLight;
#ifdef VERTEX_COLORS
layout(location = 9) in vec4 color;
centroid out vec4 surfaceColor;
#endif

void shadeRock(mat4 model, vec3 normal, vec2 uv) {
  vec3 centre = model[3].xyz;
  float scale = length(model[0].xyz);
  surfaceUV = uv;
  surfaceTint = mix(vec3(1.0), mineral(centre, scale), mineralShare);
  surfaceLight = vec2(dot(mat3(model) * normal, sun) / scale, sunlight(centre));
#ifdef VERTEX_COLORS
  surfaceColor = color;
#endif
}
