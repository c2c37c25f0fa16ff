// How long a new visitor waits for a picture on a slow network: the Lab, beside a minimal three.js page.
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { article } from '../support/pages.js';
import { DIST, serve, TYPES } from '../support/server.js';
import { median } from './tables.js';

const REPEATS = 3;
const NETWORKS = [
  { megabits: 1.6, latency: 150 },
  { megabits: 9, latency: 60 },
];

// At its best: one minified script, with only the parts of three.js that it uses.
const THREE = `
import { BoxGeometry, InstancedMesh, Matrix4, MeshNormalMaterial, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
const renderer = new WebGLRenderer();
renderer.setSize(688, 400);
document.body.append(renderer.domElement);
const mesh = new InstancedMesh(new BoxGeometry(), new MeshNormalMaterial(), 100);
for (let i = 0; i < 100; i++) {
  mesh.setMatrixAt(i, new Matrix4().makeTranslation((i % 10) * 2 - 9, Math.floor(i / 10) * 2 - 9, -25));
}
renderer.render(new Scene().add(mesh), new PerspectiveCamera(50, 688 / 400));`;

// The belt has the largest still.
const CASES = {
  'three.js': ['/three.html', article('', { head: '<script type="module" src="/three.js"></script>' })],
  'The full page': ['/lab/index.html'],
  'An article, by script': ['/script.html', article('<instancing-lab></instancing-lab>')],
  'An article, by iframe': [
    '/iframe.html',
    article('<iframe src="/lab/index.html?ui=compact" width="100%" height="560"></iframe>', { head: '' }),
  ],
};

/** Runs in every frame. It notes the first animation frames that have a picture, and a live one. */
function watch() {
  const { top } = window;
  top.times ??= {};
  let isDrawn = false;
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...args) {
    isDrawn = true;
    drawElementsInstanced.apply(this, args);
  };
  requestAnimationFrame(function look() {
    const lab = document.querySelector('instancing-lab')?.shadowRoot;
    const still = lab?.querySelector('.shipped');
    const isLive = isDrawn && (!lab || lab.querySelector('.cover').hidden);
    if (isLive || (still?.complete && still.naturalWidth)) {
      top.times.pictureMs ??= top.performance.now();
    }
    if (isLive) {
      top.times.liveMs ??= top.performance.now();
    } else {
      requestAnimationFrame(look);
    }
  });
}

/** Every file is gzipped, as GitHub Pages sends it. */
function serveGzipped() {
  const stdin = { contents: THREE, resolveDir: import.meta.dirname };
  const [script] = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles;
  const names = readdirSync(DIST, { recursive: true }).filter(extname);
  const files = [
    ['/three.js', script.contents],
    ...Object.values(CASES).filter(([, page]) => page),
    ...names.map((name) => [`/lab/${name}`, readFileSync(join(DIST, name))]),
  ];
  const pages = files.map(([path, content]) => {
    const body = gzipSync(content);
    const headers = { 'content-type': TYPES[extname(path)] ?? 'text/plain', 'content-encoding': 'gzip' };
    return [path, (_, response) => response.writeHead(200, { ...headers, 'cache-control': 'max-age=600' }).end(body)];
  });
  return serve({}, Object.fromEntries(pages));
}

async function visit(browser, address, { megabits, latency }) {
  const page = await browser.newPage({ viewport: { width: 704, height: 700 } });
  await page.addInitScript(watch);
  const client = await page.context().newCDPSession(page);
  const throughput = (megabits * 1e6) / 8;
  const conditions = { offline: false, latency, downloadThroughput: throughput, uploadThroughput: throughput };
  await client.send('Network.enable');
  await client.send('Network.emulateNetworkConditions', conditions);
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.times?.liveMs, null, { polling: 200, timeout: 60_000 });
  const times = await page.evaluate(() => window.times);
  await page.close();
  return times;
}

export async function firstPictureTable(browser) {
  const site = await serveGzipped();
  const rows = [];
  for (const network of NETWORKS) {
    const runs = Object.entries(CASES).map(([name, [path]]) => ({ name, path, visits: [] }));
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      for (const { path, visits } of runs) {
        visits.push(await visit(browser, site.url + path, network));
      }
    }
    const middle = ({ visits }, key) => median(visits.map((times) => times[key]));
    for (const run of runs) {
      const [pictureMs, liveMs] = [middle(run, 'pictureMs'), middle(run, 'liveMs')];
      const ratio = pictureMs / middle(runs[0], 'pictureMs');
      rows.push({ name: `${run.name}, ${network.megabits} Mbit/s`, pictureMs, ratio, liveMs });
    }
  }
  site.close();
  return { title: 'The first picture', rows };
}
