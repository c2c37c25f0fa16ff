// A bush as a game has it, for the forest's tests.
import { PNG } from 'pngjs';
import { glbOf, textured } from './gltf.js';

/** A GLB of three crossed cards, each with a green oval cut out of it. */
export function leafyCross() {
  const image = new PNG({ width: 64, height: 64 });
  for (let at = 0; at < 64 * 64; at++) {
    const inside = Math.hypot((at % 64) - 31.5, (at >> 6) - 31.5) < 30;
    image.data.set([70, 200 - (at >> 6), 50, inside ? 255 : 0], 4 * at);
  }
  const [positions, uvs, indices] = [[], [], []];
  for (let card = 0; card < 3; card++) {
    for (let corner = 0; corner < 4; corner++) {
      const [side, top, angle] = [corner & 1, corner >> 1, (card * Math.PI) / 3];
      positions.push((side - 0.5) * Math.cos(angle), 1.6 * top, (side - 0.5) * Math.sin(angle));
      uvs.push(side, 1 - top);
    }
    indices.push(...[0, 1, 2, 2, 1, 3].map((corner) => 4 * card + corner));
  }
  return glbOf(
    { POSITION: Float32Array.from(positions), TEXCOORD_0: Float32Array.from(uvs), indices: Uint32Array.from(indices) },
    { material: textured({ alphaMode: 'MASK', doubleSided: true }), image: PNG.sync.write(image) },
  );
}
