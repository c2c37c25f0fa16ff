#version 300 es
// Paints one layer of the texture array: bark on the left quarter, and a spray
// of leaves on the rest. The layer after the last is tiling noise.
precision highp float;
#include "forest/noise.glsl"

uniform float layer;

in vec2 point;
out vec4 fragColor;

// Spruce and larch, oak in summer and autumn, birch in summer and autumn.
const vec3 darkLeaf[6] = vec3[](
  vec3(0.15, 0.27, 0.17), vec3(0.52, 0.44, 0.14), vec3(0.24, 0.37, 0.13),
  vec3(0.56, 0.25, 0.1), vec3(0.35, 0.46, 0.16), vec3(0.68, 0.52, 0.13));
const vec3 lightLeaf[6] = vec3[](
  vec3(0.28, 0.41, 0.21), vec3(0.72, 0.6, 0.2), vec3(0.42, 0.53, 0.18),
  vec3(0.78, 0.46, 0.14), vec3(0.53, 0.61, 0.22), vec3(0.86, 0.72, 0.22));

vec4 noise(vec2 at, vec2 cells) {
  vec2 cell = floor(at * cells);
  vec2 within = smoothstep(0.0, 1.0, at * cells - cell);
  vec4 low = mix(random(mod(cell, cells)), random(mod(cell + vec2(1, 0), cells)), within.x);
  vec4 high = mix(random(mod(cell + vec2(0, 1), cells)), random(mod(cell + 1.0, cells)), within.x);
  return mix(low, high, within.y);
}

// Each returns how light the leaf is there, and how far inside its edge the point is.
vec2 needles(vec2 at, float sparse) {
  float aside = abs(at.x);
  float along = 0.5 + 0.5 * at.y;
  float twigs = (along - 0.24 * aside) * (12.0 - 3.0 * sparse);
  vec4 twig = random(vec2(floor(twigs), sign(at.x)));
  float reach = min(0.3 + 2.2 * along, 1.75 * (1.0 - along)) * (0.62 + 0.33 * twig.x);
  float bristle = abs(fract(aside * 17.0 - 2.0 * abs(fract(twigs) - 0.5)) - 0.5);
  float inside = min(0.24 + 0.4 * bristle - 0.05 * sparse - abs(fract(twigs) - 0.5), 2.0 * (min(reach, 0.95) - aside));
  return vec2(0.75 * aside / max(reach, 0.01) * twig.y + 0.5 * along, max(inside, 3.0 * (0.07 * (1.0 - along) - aside)));
}

vec2 broadLeaves(vec2 at, float cells, float lobes) {
  vec2 found = vec2(0.5, -1.0);
  for (int neighbour = 0; neighbour < 9; neighbour++) {
    vec2 cell = floor(at * cells) + vec2(neighbour % 3 - 1, neighbour / 3 - 1);
    vec4 leaf = random(cell + 31.0 * layer);
    vec2 centre = cell + leaf.xy;
    vec2 along = normalize(centre / cells + vec2(0.0, 0.7) + 1.3 * (leaf.zw - 0.5));
    vec2 own = (at * cells - centre) * mat2(along.y, -along.x, along);
    float width = 0.52 * (1.0 - own.y * own.y * 1.15) * (1.0 - 0.25 * own.y) * (1.0 + lobes * sin(17.0 * own.y));
    float inside = width - abs(own.x);
    if (length(centre) < cells * (0.72 + 0.3 * leaf.z) - 0.85 && leaf.x > 0.15 && inside > min(found.y, 0.0)) {
      found = vec2(0.85 * leaf.w + 0.15 * step(0.0, own.x), max(inside, found.y));
    }
  }
  return found;
}

void main() {
  int kind = int(layer);
  if (kind == 6) {
    fragColor = 0.5 * noise(point, vec2(8.0)) + 0.27 * noise(point, vec2(17.0)) + 0.15 * noise(point, vec2(37.0)) + 0.08 * noise(point, vec2(79.0));
  } else if (point.x < 0.2) {
    float furrows = noise(point, vec2(70.0, 9.0)).x;
    float scars = smoothstep(0.62, 0.75, noise(point, vec2(16.0, 22.0)).y);
    vec3 bark = kind < 4 ? vec3(0.36, 0.29, 0.23) * (0.65 + 0.7 * furrows) : mix(vec3(0.82, 0.8, 0.74), vec3(0.2), scars);
    fragColor = vec4(bark, 1.0);
  } else {
    vec2 at = vec2((point.x - 0.625) / 0.375, 2.0 * point.y - 1.0);
    vec2 leaf = kind < 2 ? needles(at, layer) : broadLeaves(at, kind < 4 ? 4.5 : 5.0, kind < 4 ? 0.16 : 0.0);
    // The clear texels keep a leaf's colour, or filtering would darken every edge.
    fragColor = vec4(mix(darkLeaf[kind], lightLeaf[kind], clamp(leaf.x, 0.0, 1.0)), smoothstep(-0.09, 0.03, leaf.y));
  }
}
