// The side-by-side benchmark: node bench.js [--rounds N] [--only NAME,...] [PART ...]
// With --median, it runs nothing, and prints the median of the last three runs.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT, serve } from '../support/server.js';
import { OUTPUT, runScene } from './contest.js';
import { firstPictureTable } from './first-picture.js';
import { loadingTable } from './loading.js';
import { chromiumRig, lavapipeRig } from './rigs.js';
import { SCENES } from './scenes.js';
import { markdown, median, medianOf } from './tables.js';

const PARTS = [...Object.keys(SCENES), 'loop', 'loading', 'first'];
const RUNS = 3;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    llvmpipe: { type: 'boolean' },
    median: { type: 'boolean' },
    rounds: { type: 'string', default: '4' },
    only: { type: 'string' },
  },
});
const wanted = (name) => !options.only || options.only.split(',').some((part) => name.includes(part));
const print = (table) => console.log(`\n${markdown(table)}\n`);

async function loopTable({ open, arena }) {
  const rows = [];
  // The larger loop of matrices fills the browser's queue of commands, and both languages then wait for it.
  for (const count of [20_000, 5000]) {
    for (const exp of ['calls', 'asteroids', 'paths']) {
      await open();
      const samples = await arena('timeLoops', exp, count);
      const [goMs, javascriptMs] = [median(samples.go), median(samples.javascript)];
      rows.push({ name: `${exp}, ${count.toLocaleString('en')}`, goMs, javascriptMs, ratio: goMs / javascriptMs });
    }
  }
  return { title: 'The loop', rows };
}

async function run(parts) {
  const support = join(ROOT, 'test/support');
  const site = await serve({ '/dist/': join(ROOT, 'dist'), '/support/': support, '/': import.meta.dirname });
  const machine = [`${cpus().length} x ${cpus()[0].model}`];
  const tables = [];
  // On a real GPU, Chromium runs both APIs on that GPU.
  const needsLavapipe = (part) => Boolean(options.llvmpipe && SCENES[part]?.usesWebGPU);
  for (const onLavapipe of new Set(parts.map(needsLavapipe))) {
    const rig = await (onLavapipe ? lavapipeRig(site.url) : chromiumRig(site.url, options.llvmpipe));
    await rig.open();
    machine.push(`${rig.version}. WebGL: ${await rig.arena('renderer')}. WebGPU: ${await rig.arena('adapter')}.`);
    for (const part of parts.filter((each) => needsLavapipe(each) === onLavapipe)) {
      const others = {
        loop: () => loopTable(rig),
        loading: () => loadingTable(rig.browser, site.url),
        first: () => firstPictureTable(rig.browser),
      };
      const made = await (others[part]?.() ?? runScene(rig, SCENES[part], { rounds: Number(options.rounds), wanted }));
      tables.push(...[made].flat());
      [made].flat().forEach(print);
    }
    await rig.close();
  }
  site.close();
  console.log(machine.join('\n'));
  writeFileSync(join(OUTPUT, `run-${Date.now()}.json`), JSON.stringify({ machine, tables }, null, 2));
  console.log('Pictures and every sample are in test/output/bench/.');
}

function printMedians() {
  const files = readdirSync(OUTPUT).filter((name) => name.startsWith('run-'));
  const tables = files.sort().flatMap((name) => JSON.parse(readFileSync(join(OUTPUT, name), 'utf8')).tables);
  const shapeOf = ({ title, rows }) => [title, ...rows.map(({ name }) => name)].join();
  for (const latest of new Map(tables.map((table) => [table.title, table])).values()) {
    const alike = tables.filter((table) => shapeOf(table) === shapeOf(latest)).slice(-RUNS);
    print({ ...medianOf(alike), title: alike.length < RUNS ? `${latest.title} (too few runs)` : latest.title });
  }
}

const unknown = positionals.find((part) => !PARTS.includes(part));
mkdirSync(OUTPUT, { recursive: true });
if (unknown) {
  console.error(`There is no part named ${unknown}. The parts are: ${PARTS.join(', ')}.`);
  process.exitCode = 2;
} else if (options.median) {
  printMedians();
} else {
  await run(positionals.length > 0 ? positionals : PARTS);
}
