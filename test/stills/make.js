// Draws the stills that ship with the Lab: node make.js [NAME ...]
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { STILLS } from '../../web/experiments/stills/list.js';
import { executablePath, HEADLESS } from '../support/chromium.js';
import { DIST, ROOT, serve } from '../support/server.js';
import { BLANK, DEFAULTS, draw, layoutsOf, openPicture, SUBJECTS } from './studio.js';

const FOLDER = join(ROOT, 'web/experiments/stills');
const HEAD = `// Written by \`make stills\`. Do not edit.

/**
 * The height that an embed's controls take, below 360 px of width, below 600 px, and from there on.
 * @typedef {{ tiny: number, narrow: number, wide: number, isBeside: boolean }} Room
 * @typedef {{ file: string, shape: number }} Image its shape is its width over its height
 */

/** @type {{ name: string, settings: Record<string, string>, rooms: Record<string, Room>, images: Image[] }[]} */`;

const TAIL = `/** @type {Record<string, string>} by experiment, as a query */
export const DEFAULTS = ${JSON.stringify(DEFAULTS)};`;

const names = process.argv.slice(2);
const site = await serve({ '/': DIST }, { '/blank.html': BLANK });
const browser = await chromium.launch({ executablePath, args: HEADLESS });
const page = await browser.newPage({ locale: 'en-GB' });
const stills = [];
for (const subject of SUBJECTS) {
  const { name, settings } = subject;
  if (names.length > 0 && !names.includes(name)) {
    stills.push(...STILLS.filter((still) => still.name === name));
    continue;
  }
  const { rooms, boxes } = await layoutsOf(page, site.url, subject);
  await openPicture(page, site.url, settings);
  const images = [];
  for (const [index, box] of boxes.entries()) {
    const address = await page.evaluate(draw, { settings, ...box });
    const file = `${name}-${index}.webp`;
    writeFileSync(join(FOLDER, file), Buffer.from(address.split(',')[1], 'base64'));
    images.push({ file, shape: Number((box.width / box.height).toFixed(2)) });
  }
  stills.push({ name, settings, rooms, images });
  console.log(name);
}
await browser.close();
site.close();

const used = stills.flatMap(({ images }) => images.map(({ file }) => file));
for (const file of readdirSync(FOLDER).filter((each) => !used.includes(each))) {
  rmSync(join(FOLDER, file));
}
writeFileSync(join(FOLDER, 'list.js'), `${HEAD}\nexport const STILLS = ${JSON.stringify(stills)};\n\n${TAIL}\n`);
