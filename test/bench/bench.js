// The side-by-side benchmark: node bench.js [--rounds N] [--only NAME,...] [inside|overview|million|scale|read|forest|species|loading ...]
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import { executablePath, QUIET } from '../support/chromium.js';
import { blockError } from '../support/pixels.js';
import { ROOT, serve } from '../support/server.js';
import { loadingTable } from './loading.js';
import { SCENES } from './scenes.js';

const OUTPUT = join(ROOT, 'test/output/bench');
const PEER = '@three.ez';
const EZ = `${PEER}, tuned`;
// A contestant quicker than this runs several frames in each round.
const ROUND_MS = 600;
// WebGL then runs on llvmpipe, and WebGPU on SwiftShader.
const SOFTWARE = ['--use-angle=gl', '--ignore-gpu-blocklist', '--enable-unsafe-webgpu'];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { llvmpipe: { type: 'boolean' }, rounds: { type: 'string', default: '4' }, only: { type: 'string' } },
});

function quantile(samples, share) {
  const [sorted, at] = [samples.toSorted((a, b) => a - b), share * (samples.length - 1)];
  return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
}
const median = (samples) => quantile(samples, 0.5);
const keepsPicture = ({ blocks, overall }) => blocks <= 0.1 && Math.abs(overall) <= 0.07;
const wanted = (name) => !options.only || options.only.split(',').some((part) => name.includes(part));

mkdirSync(OUTPUT, { recursive: true });
const site = await serve({
  '/dist/': join(ROOT, 'dist'),
  '/support/': join(ROOT, 'test/support'),
  '/': import.meta.dirname,
});
const browser = await chromium.launch({
  executablePath,
  headless: false,
  args: [...QUIET, '--disable-gpu-watchdog', ...(options.llvmpipe ? SOFTWARE : [])],
});
const page = await browser.newPage({ viewport: { width: 900, height: 700 } });
page.on('pageerror', (error) => console.error(error));
page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
const arena = (method, ...args) => page.evaluate(([name, given]) => window.arena[name](...given), [method, args]);

async function pictureOf(name, file) {
  const bytes = Buffer.from((await arena('picture', name)).split(',')[1], 'base64');
  if (file) {
    writeFileSync(join(OUTPUT, `${file}-${name.replace(/\W+/g, '-').replace(/^-/, '')}.png`), bytes);
  }
  return PNG.sync.read(bytes);
}

/** The fastest tuning that keeps the picture or, if none does, the fastest of all. */
async function tuneEz(kind, tunings, reference) {
  const trials = [];
  for (const tuning of tunings) {
    await arena('add', 'trial', kind, tuning);
    const ms = Math.min(await arena('time', 'trial'), await arena('time', 'trial'));
    const error = reference && blockError(await pictureOf('trial'), reference);
    await arena('remove', 'trial');
    trials.push({ tuning, ms, error });
    console.error(`  ${JSON.stringify(tuning)}: ${ms.toFixed(0)} ms, picture ${percent(error?.blocks)}`);
  }
  trials.sort((a, b) => a.ms - b.ms);
  return (trials.find(({ error }) => error && keepsPicture(error)) ?? trials[0]).tuning;
}

async function runScene(id, scene) {
  console.error(scene.title);
  await page.goto(site.url);
  await arena('setScene', scene.values);
  const results = [];
  let reference;
  const enter = async (name, kind, given) => {
    const timing = await arena('add', name, kind, given);
    const picture = await pictureOf(name, id);
    reference ??= name === (scene.truth ?? 'asteroids') ? picture : undefined;
    const error = reference && !scene.differentPictures && !given?.ownLook ? blockError(picture, reference) : undefined;
    return { name, options: given, ...timing, error, samples: [], stats: await arena('stats', name) };
  };

  if (scene.reference && wanted(scene.reference[0])) {
    await enter(...scene.reference);
    await arena('remove', scene.reference[0]);
  }
  for (const contestant of scene.contestants.filter(([name]) => wanted(name))) {
    results.push(await enter(...contestant));
  }
  if (scene.ez && wanted(EZ)) {
    const kind = scene.ezKind ?? 'ez';
    results.push(await enter(EZ, kind, await tuneEz(kind, scene.ez, reference)));
  }

  // Each has drawn one frame by now, to warm up. Each round starts with another
  // contestant, so that drift in the machine's speed falls on all alike.
  for (let round = 0; round < Number(options.rounds); round++) {
    for (let turn = 0; turn < results.length; turn++) {
      const result = results[(turn + round) % results.length];
      for (let spent = 0, frames = 0; spent < ROUND_MS && frames < 10; frames++) {
        const ms = await arena('time', result.name);
        spent += ms;
        result.samples.push(ms);
      }
    }
  }
  return { title: scene.title, results };
}

function percent(share) {
  return share === undefined ? '' : `${(100 * share).toFixed(1)}%`;
}

function table({ title, results }) {
  // Leads are over the faster of the peer's set-ups, where it runs.
  const peers = results.filter(({ name }) => name.startsWith(PEER));
  const base = Math.min(...(peers.length > 0 ? peers : [results[0]]).map(({ samples }) => median(samples)));
  const ms = (value) => value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 });
  const rows = results.map(({ name, samples, readyMs, error }) => [
    name,
    ms(median(samples)),
    `${ms(quantile(samples, 0.25))} to ${ms(quantile(samples, 0.75))}`,
    `${(base / median(samples)).toLocaleString('en', { maximumSignificantDigits: 2 })}x`,
    ms(readyMs),
    percent(error?.blocks),
    percent(error?.overall),
  ]);
  const heading = [title, 'frame, ms', 'quartiles', 'speed', 'first frame, ms', 'block error', 'brightness'];
  return [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

const scenes = [];
const parts = positionals.length > 0 ? positionals : [...Object.keys(SCENES), 'loading'];
await page.goto(site.url);
const [renderer, adapter] = [await arena('renderer'), await arena('adapter')];
for (const id of parts) {
  if (id === 'loading') {
    console.log(`\n${await loadingTable(browser, site.url)}\n`);
  } else {
    scenes.push(await runScene(id, SCENES[id]));
    console.log(`\n${table(scenes.at(-1))}\n`);
  }
}
const machine = {
  renderer,
  adapter: `WebGPU: ${adapter}`,
  browser: browser.version(),
  cpu: `${cpus().length} x ${cpus()[0].model}`,
};
console.log(Object.values(machine).join('\n'));
writeFileSync(join(OUTPUT, 'results.json'), JSON.stringify({ machine, scenes }, null, 2));
console.log('Pictures and every sample are in test/output/bench/.');
await browser.close();
site.close();
