// Holds web/ to the oldest browsers that docs/browsers.md names, by MDN's compatibility data.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures.js';
import { ROOT } from '../support/server.js';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const stated = (engine) =>
  Number(read('docs/browsers.md').match(new RegExp(`^\\| ${engine} \\|[^|]*\\| ([\\d.]+)`, 'm'))[1]);
const OLDEST = { chrome: stated('Chromium'), firefox: stated('Gecko'), safari: stated('WebKit') };

const OLDEST_WITH_WEBGPU = { chrome: Number(read('docs/browsers.md').match(/WebGPU[\s\S]*?Chrome\D*(\d+)/)[1]) };

const isTooNew = ({ __compat }, browsers = OLDEST) =>
  Object.entries(browsers).some(([browser, oldest]) =>
    // The build adds prefixes.
    [__compat.support[browser]]
      .flat()
      .every((way) => way.flags || !(Number.parseFloat(String(way.version_added).replace('≤', '')) <= oldest)),
  );

const owners = { ...data.api, ...data.javascript.builtins, ...data.javascript.builtins.Intl };
/** Each method's name, and whether it is too new on everything that has one. */
const members = new Map();
for (const [key, feature] of Object.values(owners).flatMap(Object.entries)) {
  if (feature.__compat) {
    const name = key.replace(/_static$/, '');
    members.set(name, (members.get(name) ?? true) && isTooNew(feature));
  }
}

const found = (source, pattern) => [...source.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '').matchAll(pattern)];

/** A call written `name?.()` has asked first. Names that the Lab defines itself are its own. */
function tooNewInScript(source, own = new Set()) {
  const statics = found(source, /\b([A-Z]\w+)\.(\w+)\(/g).filter(([, owner, name]) => {
    const feature = owners[owner]?.[`${name}_static`] ?? owners[owner]?.[name];
    return feature && isTooNew(feature);
  });
  const made = found(source, /\bnew ([A-Z]\w+)\(/g).filter(
    ([, name]) => !own.has(name) && owners[name] && isTooNew(owners[name]),
  );
  const called = found(source, /[\w)\]]\??\.(\w+)\(/g).filter(([, name]) => members.get(name) && !own.has(name));
  return [...statics, ...made, ...called].map((match) => match.slice(1).join('.'));
}

/** A name with an engine's prefix is meant for that engine alone. */
function tooNewInStyles(source) {
  const { properties, selectors, types, 'at-rules': rules } = data.css;
  const functions = { ...types, ...types.color };
  return [
    [/[{;]\s*([a-z][a-z-]*):\s/g, properties],
    [/\w?::?([a-z][a-z-]*)(?=[\s({,:.])/g, selectors],
    [/@([a-z-]+)/g, rules],
    [/\s([a-z-]+)\(/g, functions],
    [/(&)/g, { '&': selectors.nesting }],
  ].flatMap(([pattern, features]) =>
    found(source, pattern).flatMap(([, name]) => (features[name]?.__compat && isTooNew(features[name]) ? [name] : [])),
  );
}

const sources = (extension) =>
  readdirSync(join(ROOT, 'web'), { recursive: true })
    .filter((path) => path.endsWith(extension))
    .map((path) => [path, read(join('web', path))]);

test('web/ uses nothing newer than the oldest browsers', () => {
  // WebGPU is asked for before it is used.
  const scripts = sources('.js').filter(([path]) => !path.endsWith('webgpu.js'));
  const definitions = /(?:function|class|const|^\s+(?:async |static )?)\s*(\w+)(?:\(.*\) \{| \{| =|: \(| extends)/gm;
  const own = new Set(scripts.flatMap(([, source]) => found(source, definitions).map(([, name]) => name)));
  expect([
    ...scripts.flatMap(([path, source]) => tooNewInScript(source, own).map((name) => `${path}: ${name}`)),
    ...sources('.css').flatMap(([path, source]) => tooNewInStyles(source).map((name) => `${path}: ${name}`)),
  ]).toEqual([]);
});

// Words that entered WGSL after the first browser with WebGPU. MDN's data does not cover the language.
const NEWER_WGSL =
  /\beither\b|^(requires|enable|diagnostic)\b|ptr<(storage|uniform|workgroup)|pack4x[IU]8|dot4[IU]8|textureBarrier|subgroup/m;

test('storage uses nothing newer than the oldest Chrome with WebGPU', async ({ lab, page }) => {
  await page.addInitScript(() => {
    window.made = [];
    window.spy.onCall = (name, [given], on) => {
      const stages = [given?.compute, given?.vertex, given?.fragment].filter(Boolean);
      window.made.push({
        name,
        on: on.constructor.name,
        code: given?.code,
        stages: stages.map(({ entryPoint }) => entryPoint),
      });
    };
  });
  await lab.open('exp=storage&count=300&time=0&frozen=on');
  await lab.set({ method: 'compute' });
  await lab.set({ method: 'read' });
  const made = await page.evaluate(() => window.made);
  const [stages, modules] = [made.flatMap((call) => call.stages), made.flatMap(({ code }) => code ?? [])];
  expect(Math.min(stages.length, modules.length)).toBeGreaterThan(8);
  expect(stages).not.toContain(undefined);
  expect(modules.flatMap((code) => code.replace(/\/\/.*/g, '').match(NEWER_WGSL)?.[0] ?? [])).toEqual([]);
  const methods = new Map(made.map(({ name, on }) => [`${on}.${name}`, data.api[on][name]]));
  expect([...methods].flatMap(([name, feature]) => (isTooNew(feature, OLDEST_WITH_WEBGPU) ? [name] : []))).toEqual([]);
});

test('a newer feature is caught', () => {
  for (const line of [
    'URL.canParse(a)',
    'Promise.withResolvers()',
    'a.checkVisibility()',
    'a.union(b)',
    'new Highlight()',
  ]) {
    expect(tooNewInScript(line), line).not.toEqual([]);
  }
  for (const rule of [
    'a { field-sizing: content; }',
    'a { color: light-dark(red, blue); }',
    '@starting-style {}',
    'a { & b {} }',
  ]) {
    expect(tooNewInStyles(rule), rule).not.toEqual([]);
  }
});

test('a browser with no constructed style sheets gets a message, in both languages', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.CSSStyleSheet = class {
      constructor() {
        throw new TypeError('Illegal constructor');
      }
    };
  });
  for (const path of ['', 'instancing.html']) {
    await page.goto(`${site.url}/${path}`);
    await expect(page.getByRole('alert')).toContainText(/浏览器版本太旧[\s\S]*too old/);
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(page.locator('instancing-lab').evaluate((lab) => lab.set({}))).rejects.toThrow('too old');
  }
});
