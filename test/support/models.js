import { PNG } from 'pngjs';

/** A 2x2 PNG of RGB or RGBA colours, enlarged so that filtering leaves most of it pure. */
export function quarters(...colors) {
  const image = new PNG({ width: 64, height: 64 });
  for (let at = 0; at < 64 * 64; at++) {
    image.data.set([...colors[2 * Math.floor(at / 64 / 32) + Math.floor((at % 64) / 32)], 255].slice(0, 4), 4 * at);
  }
  return PNG.sync.write(image);
}

/** A wavy sheet of 2 * side * side triangles, with normals and UVs. */
export function sheet(side) {
  const lines = [];
  for (let at = 0; at < (side + 1) ** 2; at++) {
    const [u, v] = [(at % (side + 1)) / side, Math.floor(at / (side + 1)) / side];
    const z = 0.1 * Math.sin(9 * u) * Math.cos(7 * v);
    lines.push(
      `v ${u.toFixed(6)} ${v.toFixed(6)} ${z.toFixed(6)}`,
      `vt ${u.toFixed(6)} ${v.toFixed(6)}`,
      'vn 0.0000 0.0000 1.0000',
    );
  }
  const face = (...corners) => `f ${corners.map((at) => `${at}/${at}/${at}`).join(' ')}`;
  for (let cell = 0; cell < side * side; cell++) {
    const at = 1 + cell + Math.floor(cell / side);
    lines.push(face(at, at + 1, at + side + 2), face(at, at + side + 2, at + side + 1));
  }
  return lines.join('\n');
}

/** Runs in the page. Files are [name, base64]. */
export function loadInPage(lab, files) {
  const bytes = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return lab.loadModel(files.map(([name, base64]) => new File([bytes(base64)], name)));
}

export function packed(files) {
  return Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
}

export const load = (lab, files) => lab.element.evaluate(loadInPage, packed(files));

/** Which of a pixel's channels are lit, such as "010" for green. */
export const hue = (pixel) => pixel.map((channel) => Number(channel > 20)).join('');

/** From outside, holds every instance upright in the middle of the canvas, whatever the camera. */
export function faceTheViewer(page) {
  return page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      const upright = source.replace(
        /gl_Position = viewProjection \* \(model \*.*/,
        'gl_Position = vec4(position / 2.0, 1.0);',
      );
      shaderSource.call(this, shader, upright);
    };
  });
}
