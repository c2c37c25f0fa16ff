// Runs one scene of scenes.js, and gives its table.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { blockError } from '../support/pixels.js';
import { ROOT } from '../support/server.js';
import { median, percent } from './tables.js';

export const OUTPUT = join(ROOT, 'test/output/bench');
const PEER = '@three.ez';
const EZ = `${PEER}, tuned`;
// A contestant quicker than this runs several frames in each round.
const ROUND_MS = 400;
// One that is slower than this varies little, and is timed in the first round only.
const SLOW_MS = 2500;

const keepsPicture = ({ blocks, overall }) => blocks <= 0.1 && Math.abs(overall) <= 0.07;
const fileOf = (name) => join(OUTPUT, `${name.replace(/\W+/g, '-')}.png`);

async function pictureOf({ arena }, name, file) {
  const bytes = Buffer.from((await arena('picture', name)).split(',')[1], 'base64');
  writeFileSync(file, bytes);
  return PNG.sync.read(bytes);
}

/** A million full rocks take a software renderer over a minute, so a belt's picture is kept until the belt changes. */
async function referenceOf(rig, scene) {
  const isForest = scene.values.exp === 'forest';
  const file = fileOf(isForest ? 'reference' : `reference ${await rig.arena('fingerprint')}`);
  if (isForest || !existsSync(file)) {
    await rig.arena('add', 'reference', ...scene.reference);
    await pictureOf(rig, 'reference', file);
    await rig.arena('remove', 'reference');
  }
  return PNG.sync.read(readFileSync(file));
}

/** The fastest tuning that keeps the picture or, if none does, the fastest of all. */
async function tunePeer(rig, { kind, tunings }, reference) {
  const trials = [];
  for (const tuning of tunings) {
    await rig.arena('add', 'trial', kind, tuning);
    const error = blockError(await pictureOf(rig, 'trial', fileOf('trial')), reference);
    const ms = Math.min(await rig.arena('time', 'trial'), await rig.arena('time', 'trial'));
    await rig.arena('remove', 'trial');
    trials.push({ tuning, ms, error });
    console.error(`  ${JSON.stringify(tuning)}: ${ms.toFixed(0)} ms, picture ${percent(error.blocks)}`);
  }
  trials.sort((a, b) => a.ms - b.ms);
  return (trials.find(({ error }) => keepsPicture(error)) ?? trials[0]).tuning;
}

/** Each round starts with another contestant, so that drift in the machine's speed falls on all alike. */
async function timeRounds({ arena }, names, rounds, moving) {
  const samples = names.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const index = (turn + round) % names.length;
      const own = samples[index];
      for (let spent = 0, frames = 0; spent < ROUND_MS && frames < 10 && !(own[0] > SLOW_MS); frames++) {
        own.push(await arena('time', names[index], moving));
        spent += own.at(-1);
      }
    }
  }
  return samples;
}

/** Speeds are measured against the faster of the peer's set-ups, or else against the first row. */
function withSpeeds(rows) {
  const peers = rows.filter(({ name }) => name.startsWith(PEER));
  const base = Math.min(...(peers.length > 0 ? peers : [rows[0]]).map(({ frameMs }) => frameMs));
  return rows.map((row) => ({ ...row, speed: base / row.frameMs }));
}

/** Gives one table, and a second one if the scene is also timed with a moving camera. */
export async function runScene(rig, scene, { rounds, wanted }) {
  console.error(scene.title);
  await rig.open();
  await rig.arena('setScene', scene.values);
  const reference = scene.reference && (await referenceOf(rig, scene));
  const contestants = scene.contestants.filter(([name]) => wanted(name));
  if (scene.peer && wanted(EZ)) {
    contestants.push([EZ, scene.peer.kind, await tunePeer(rig, scene.peer, reference)]);
  }
  const entered = [];
  for (const [name, kind, options] of contestants) {
    const readyMs = await rig.arena('add', name, kind, options);
    const picture = await pictureOf(rig, name, fileOf(`${scene.title} ${name}`));
    entered.push({ name, options, readyMs, ...(reference && !options?.ownLook && blockError(picture, reference)) });
  }

  const tables = [];
  for (const moving of scene.moves ? [false, true] : [false]) {
    const taking = moving ? entered.filter(({ options }) => !options?.still).map(({ name }) => ({ name })) : entered;
    const names = taking.map(({ name }) => name);
    const samples = await timeRounds(rig, names, rounds, moving);
    const rows = [];
    for (const [index, row] of taking.entries()) {
      const work = await rig.arena('work', row.name, moving);
      rows.push({ ...row, ...work, samples: samples[index], frameMs: median(samples[index]) });
    }
    tables.push({ title: moving ? `${scene.title}, moving` : scene.title, rows: withSpeeds(rows) });
  }
  return tables;
}
