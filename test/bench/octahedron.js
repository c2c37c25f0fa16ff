// An 8-triangle rock: the coarsest level that a peer can be given.

const FACES = [0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5];

const part = (vertices, index, offset) => Array.from(vertices.subarray(8 * index + offset, 8 * index + offset + 3));
const add = (a, b, scale = 1) => a.map((value, axis) => value + scale * b[axis]);
const cross = (a, b) =>
  [0, 1, 2].map((axis) => a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3]);

/** A mesh's area, and the light that it reflects over all directions, by the rule that the Lab's own levels follow. */
function measure({ vertices, indices }) {
  const total = { area: 0, light: 0 };
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => part(vertices, indices[first + corner], 0));
    const normals = [0, 1, 2].map((corner) => part(vertices, indices[first + corner], 3));
    const area = Math.hypot(...cross(add(b, a, -1), add(c, a, -1)));
    total.area += area;
    total.light +=
      area * normals.reduce((sum, normal, at) => sum + Math.hypot(...add(normal, normals[(at + 1) % 3])), 0);
  }
  return total;
}

/** It has the rock's proportions, area and brightness. */
export function octahedronFor(rock) {
  const all = Array.from({ length: rock.vertices.length / 8 }, (_, index) => index);
  const vertices = new Float32Array(8 * 6);
  for (let corner = 0; corner < 6; corner++) {
    const [axis, sign] = [corner >> 1, corner % 2 ? -1 : 1];
    const reach = (index) => sign * rock.vertices[8 * index + axis];
    const furthest = all.reduce((best, index) => (reach(index) > reach(best) ? index : best));
    vertices[8 * corner + axis] = sign * reach(furthest);
    vertices[8 * corner + 3 + axis] = sign;
    vertices.set(rock.vertices.subarray(8 * furthest + 6, 8 * furthest + 8), 8 * corner + 6);
  }
  const mesh = { vertices, indices: new Uint16Array(FACES) };
  const [wanted, own] = [measure(rock), measure(mesh)];
  const areas = wanted.area / own.area;
  const scales = [Math.sqrt(areas), wanted.light / own.light / areas, 1];
  return { ...mesh, vertices: vertices.map((value, at) => value * scales[Math.floor((at % 8) / 3)]) };
}
