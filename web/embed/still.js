// The image that stands for an embed where the Lab cannot run. It is all that such a
// reader gets, so it carries the labels over the picture, and the caption.
import { make } from '../ui/dom.js';

// An article's column, on a screen with two pixels to each of the page's.
const COLUMN = 688;
const LEAST_WIDTH = 2 * COLUMN;
const CAPTION = { size: 14, lineHeight: 21, margin: 12 };

/**
 * @param {import('../ui/types.js').Context} context
 * @param {string} caption
 * @returns {Promise<HTMLCanvasElement>}
 */
export async function paintStill({ lab, stage }, caption) {
  const picture = await captureSharp(lab, /** @type {HTMLElement} */ (stage.querySelector('.picture')));
  const canvas = make('canvas');
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const { fontFamily, color, backgroundColor } = getComputedStyle(stage);
  const font = `${CAPTION.size}px ${fontFamily}`;
  pen.font = font;
  const lines = wrap(pen, caption, COLUMN - 2 * CAPTION.margin);
  const scale = picture.width / COLUMN;
  const band = lines.length > 0 ? lines.length * CAPTION.lineHeight + 2 * CAPTION.margin : 0;

  Object.assign(canvas, { width: picture.width, height: picture.height + Math.ceil(band * scale) });
  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.putImageData(picture, 0, 0);

  pen.setTransform(scale, 0, 0, scale, 0, picture.height);
  Object.assign(pen, { font, fillStyle: color, textAlign: 'center', textBaseline: 'middle' });
  writeLines(pen, lines, COLUMN / 2, CAPTION.margin, CAPTION.lineHeight);

  const { left, top, width } = stage.getBoundingClientRect();
  pen.setTransform(new DOMMatrix().scale(picture.width / width).translate(-left, -top));
  for (const label of stage.querySelectorAll('[data-labels]:not([hidden]) > :not([hidden], :empty)')) {
    paintLabel(pen, label);
  }
  return canvas;
}

/**
 * A phone's canvas is too small for a laptop's column, so for one frame the box is larger, and is shown scaled down.
 * @param {import('../module.js').InstancingLab} lab
 * @param {HTMLElement} box
 */
async function captureSharp(lab, box) {
  const times = Math.max(Math.ceil(LEAST_WIDTH / devicePixelRatio) / box.clientWidth, 1);
  const size = `${100 * times}%`;
  const enlarged = { width: size, height: size, scale: 1 / times, transformOrigin: '0 0' };
  const enlarging = box.animate([enlarged, enlarged], { fill: 'forwards' });
  try {
    return await lab.capture();
  } finally {
    enlarging.cancel();
  }
}

/** @type {(pen: CanvasRenderingContext2D, label: Element) => void} in the page's coordinates */
function paintLabel(pen, label) {
  const { x, y, width, height } = label.getBoundingClientRect();
  const style = getComputedStyle(label);
  pen.fillStyle = style.backgroundColor;
  pen.beginPath();
  pen.roundRect(x, y, width, height, Number.parseFloat(style.borderRadius));
  pen.fill();
  Object.assign(pen, { fillStyle: style.color, font: `${style.fontSize} ${style.fontFamily}` });
  const lines = wrap(pen, label.textContent ?? '', width - Number.parseFloat(style.paddingLeft));
  const padding = Number.parseFloat(style.paddingTop);
  writeLines(pen, lines, x + width / 2, y + padding, (height - 2 * padding) / lines.length);
}

/** @type {(pen: CanvasRenderingContext2D, lines: string[], centre: number, top: number, lineHeight: number) => void} */
function writeLines(pen, lines, centre, top, lineHeight) {
  for (const [index, line] of lines.entries()) {
    pen.fillText(line, centre, top + (index + 0.5) * lineHeight);
  }
}

/** @type {(pen: CanvasRenderingContext2D, words: string, width: number) => string[]} */
function wrap(pen, words, width) {
  /** @type {string[]} */
  const lines = [];
  // A line may end after a space or a Chinese character, and never begins with punctuation.
  for (const piece of words.match(/(\p{Script=Han}|[^\s\p{Script=Han}]{1,40})\p{P}*\s*/gu) ?? []) {
    const longer = `${lines.at(-1)}${piece}`;
    if (lines.length > 0 && pen.measureText(longer.trimEnd()).width <= width) {
      lines[lines.length - 1] = longer;
    } else {
      lines.push(piece);
    }
  }
  return lines.map((line) => line.trimEnd());
}
