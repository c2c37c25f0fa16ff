// The shaders of the test programs, in C and in WebGL.

const ROCKS = `layout (location = 0) in vec3 aPos;
layout (location = 1) in vec3 aNormal;
layout (location = 2) in vec3 aColor;
layout (location = 3) in mat4 aInstanceMatrix;
layout (location = 7) in int aKind;
uniform mat4 projection;
uniform mat4 view;
out vec3 paint;

void main() {
  gl_Position = projection * view * aInstanceMatrix * vec4(aPos, 1.0);
  paint = aColor * (0.5 + 0.3 * aNormal.y + 0.1 * float(aKind));
}`;
const MATRIX = 'layout (location = 3) in mat4 aInstanceMatrix;';
const PRODUCT = 'aInstanceMatrix * vec4(aPos, 1.0)';

/** What some cases change in that shader. */
const CHANGES = {
  rows: [[PRODUCT, '(vec4(aPos, 1.0) * aInstanceMatrix)']],
  'read-by-rows': [[PRODUCT, '(vec4(aPos, 1.0) * aInstanceMatrix)']],
  'rows-transposed-back': [[PRODUCT, `transpose(aInstanceMatrix) * vec4(aPos, 1.0)`]],
  'by-id': [
    [MATRIX, ''],
    [PRODUCT, 'vec4(0.05 * aPos + 0.2 * vec3(gl_InstanceID % 8 - 4, gl_InstanceID / 8 - 4, 0), 1.0)'],
  ],
  'uniform-model': [
    [MATRIX, 'uniform mat4 model;'],
    [PRODUCT, 'model * vec4(aPos, 1.0)'],
  ],
  'never-used': [[PRODUCT, 'vec4(0.1 * aPos, 1.0)']],
  columns: [
    [MATRIX, ['a', 'b', 'c', 'd'].map((name, at) => `layout (location = ${3 + at}) in vec4 ${name};`).join('\n')],
    [PRODUCT, 'mat4(a, b, c, d) * vec4(aPos, 1.0)'],
  ],
  block: [['uniform mat4 projection;', 'layout (std140) uniform Camera { mat4 projection; };']],
  'shared-location': [['location = 7', 'location = 5']],
  'integer-pointer': [['in int aKind', 'in float aKind']],
  'w-is-0': [['vec4(aPos, 1.0);', 'vec4(aPos, 1.0) * 0.0;']],
  typo: [['aNormal.y', 'aNorml.y']],
  geometry: [[/\bpaint\b/g, 'corner']],
};

const FRAGMENT = `in vec3 paint;
out vec4 fragColor;

void main() {
  fragColor = vec4(paint, 1.0);
}`;

const GEOMETRY = `layout (triangles) in;
layout (triangle_strip, max_vertices = 3) out;
in vec3 corner[];
out vec3 paint;

void main() {
  for (int at = 0; at < 3; at++) {
    gl_Position = gl_in[at].gl_Position;
    paint = corner[at];
    EmitVertex();
  }
}`;

const CUBES = {
  vertex: `layout (location = 0) in vec3 aPos;
uniform mat4 view, model;
uniform int height;
out float shade;

void main() {
  gl_Position = view * model * vec4(0.2 * aPos * vec3(1, height, 1), 1.0);
  shade = 0.75 + 0.25 * aPos.y;
}`,
  fragment: `uniform vec3 color;
in float shade;
out vec4 fragColor;

void main() {
  fragColor = vec4(color * shade, 1.0);
}`,
};

export const DESKTOP = '#version 330 core\n';
export const WEBGL = '#version 300 es\nprecision highp float;\n';

export function shadersFor(name, heading) {
  const vertex = (CHANGES[name] ?? []).reduce((source, [from, to]) => source.replace(from, to), ROCKS);
  const sources = name === 'loop' ? CUBES : { vertex, fragment: FRAGMENT, geometry: GEOMETRY };
  return Object.fromEntries(Object.entries(sources).map(([stage, source]) => [stage, heading + source]));
}
