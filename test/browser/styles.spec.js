// After a :has(), a selector that ends in no class, tag or attribute makes Chromium restyle the whole
// Lab whenever any element is added. One such rule is enough to slow all typing and scrubbing.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../support/server.js';

/** Leaves only the name of each pseudo-class, or `:has` if it holds one. */
function flatten(selectors) {
  const flatter = selectors.replace(/(:[\w-]+)\(([^()]*)\)/, (_, name, inner) =>
    inner.includes(':has') ? ':has' : name,
  );
  return flatter === selectors ? flatter : flatten(flatter);
}

const restylingAll = (source) =>
  [...source.replace(/\/\*[\s\S]*?\*\//g, '').matchAll(/([^{};]+)\{/g)]
    .flatMap(([, selectors]) => flatten(selectors).split(','))
    .map((selector) => selector.trim())
    .filter((selector) => /:has.*\s(\*|:not)\S*$/s.test(selector));

test('no rule makes the browser restyle the whole Lab at every change', () => {
  expect(restylingAll('a, .b:is(.c, :has(.d)) > :not(.e, .f) {} .g:has(.h) * {} .i:has(*) .j:not(.k) {}')).toEqual([
    '.b:has > :not',
    '.g:has *',
  ]);
  const sheets = readdirSync(join(ROOT, 'web'), { recursive: true }).filter((path) => path.endsWith('.css'));
  expect(sheets.length).toBeGreaterThan(0);
  expect(sheets.flatMap((path) => restylingAll(readFileSync(join(ROOT, 'web', path), 'utf8')))).toEqual([]);
});
