// What the inspector's Copy gives is handed to each language's own compiler.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXPERIMENTS, lightly, SIDES, usesWebGPU } from '../support/experiments.js';
import { expect, test } from '../support/fixtures.js';
import { ROOT } from '../support/server.js';
import { run, STRICT } from './native.js';

const CASES = [
  ...EXPERIMENTS.filter(({ id }) => !SIDES[id].preview && !usesWebGPU(id)).flatMap(({ id, settings }) => {
    const methods = settings.find(({ role }) => role === 'method')?.choices ?? [null];
    return methods.map((method) => ({ ...lightly(id, 600), method }));
  }),
  { exp: 'paths', method: 'texture', motion: 'orbit' },
  { exp: 'millions', frozen: true, compact: false },
  { exp: 'mistakes', mistake: 'no-instance-data' },
];

test('the recorded calls of every experiment compile, in every language', async ({ lab, page }, info) => {
  await lab.open('exp=calls&panel=calls&guard=off&aa=off&time=0&lang=zh');
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  const folders = [];
  for (const [index, settings] of CASES.entries()) {
    const folder = info.outputPath(`${index}-${settings.exp}`);
    mkdirSync(folder, { recursive: true });
    folders.push(folder);
    await lab.set(settings);
    for (const [code, ending] of Object.entries({ cpp: 'cpp', webgl: 'js', go: 'go' })) {
      await lab.set({ code });
      await page.locator('.inspector .copy button').dispatchEvent('click');
      const source = await page.evaluate(() => window.copied);
      expect(source, JSON.stringify(settings)).toMatch(/gl\.?[dD]raw(Arrays|Elements)/);
      expect(source).not.toMatch(/draw\w+\((gl\.|GL_|webgl\.)ONE/i);
      mkdirSync(join(folder, code));
      writeFileSync(join(folder, code, `recorded.${ending}`), source);
      if (code === 'webgl') {
        await page.evaluate(runAgainstTheInterface, source);
      }
    }
  }
  const cpp = folders.map((folder) => join(folder, 'cpp/recorded.cpp'));
  expect(run('g++', ['-std=c++17', ...STRICT, '-fsyntax-only', ...cpp])).toBe('');
  expect(run('go', ['vet', ...folders.map((folder) => join(folder, 'go'))], { cwd: ROOT })).toBe('');
});

/** Runs in the page: throws at a name that is not declared, or that WebGL2 does not have. */
function runAgainstTheInterface(source) {
  const get = (_, name) => {
    const { value } = Object.getOwnPropertyDescriptor(WebGL2RenderingContext.prototype, name);
    return typeof value === 'function' ? () => {} : value;
  };
  const document = { querySelector: () => ({ getContext: () => new Proxy({}, { get }) }) };
  new Function('document', `'use strict'; ${source}; setUp(); drawFrame();`)(document);
}
