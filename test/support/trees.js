// A tree as a reader might bring it, for the forest's tests and its benchmark.

/**
 * An OBJ of 1,008 triangles with vertex colours: a trunk and three lumpy crowns. It is solid and
 * welded, which is what a simplifier does best with.
 */
export function solidTree() {
  const lines = [];
  let vertices = 0;
  /** Rings of vertices from the bottom up, closed by a fan at each end if it has poles. */
  function lathe(sides, rings, poles, vertexAt) {
    const first = vertices + 1;
    const add = (around, along) => {
      lines.push(
        `v ${vertexAt(around, along)
          .map((number) => number.toFixed(4))
          .join(' ')}`,
      );
      return ++vertices;
    };
    const at = (side, ring) => first + ring * sides + (side % sides);
    for (let index = 0; index < sides * rings; index++) {
      add((2 * Math.PI * (index % sides)) / sides, (Math.floor(index / sides) + poles) / (rings - 1 + 2 * poles));
    }
    const [bottom, top] = poles ? [add(0, 0), add(0, 1)] : [];
    for (let side = 0; side < sides; side++) {
      for (let ring = 1; ring < rings; ring++) {
        lines.push(`f ${at(side, ring - 1)} ${at(side + 1, ring - 1)} ${at(side + 1, ring)} ${at(side, ring)}`);
      }
      if (poles) {
        lines.push(`f ${bottom} ${at(side + 1, 0)} ${at(side, 0)}`);
        lines.push(`f ${top} ${at(side, rings - 1)} ${at(side + 1, rings - 1)}`);
      }
    }
  }
  lines.push('s 1');
  lathe(8, 4, 0, (around, along) => {
    const radius = 0.5 - 0.25 * along;
    return [radius * Math.sin(around), 6.5 * along, radius * Math.cos(around), 0.42, 0.3, 0.2];
  });
  for (const [x, y, z, size] of [
    [1.1, 7, 0.4, 2.7],
    [-1.2, 8, -0.5, 2.6],
    [0.1, 11.2, 0.2, 2.4],
  ]) {
    lathe(16, 10, 1, (around, along) => {
      const [out, up] = [Math.sin(Math.PI * along), -Math.cos(Math.PI * along)];
      const lump = out * Math.sin(3 * around + y) * Math.sin(9 * along + x);
      const [radius, shade] = [size * (1 + 0.16 * lump), 0.8 + 0.15 * lump + 0.15 * up];
      const place = [x + radius * out * Math.sin(around), y + radius * up, z + radius * out * Math.cos(around)];
      return [...place, 0.36 * shade, 0.56 * shade, 0.24 * shade];
    });
  }
  return lines.join('\n');
}
