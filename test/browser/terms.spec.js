// One Chinese term for each thing, in the page and in the manual.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../support/server.js';

/** Each term, and the other words for the same thing. */
const TERMS = {
  'Draw Call': /绘制调用|绘制次数|绘制命令|绘图调用|(?<=\p{Script=Han} ?)(draw ?call|Draw ?call|DrawCall)/u,
  实例属性: /实例化数组|实例数组|实例化属性/,
  实例化: /实例渲染|多实例绘制/,
  缓冲: /缓冲区|(顶点|实例|索引)缓存/,
  着色器: /着色程序|渲染器程序/,
  片段着色器: /片元|像素着色器/,
  divisor: /(?<!删)除数/,
  步长: /跨度|步幅/,
  小行星: /岩石|陨石|石头|石块/,
  方块: /四边形/,
};

test('the Chinese has one term for each thing', () => {
  const within = (folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name));
  const files = ['README.zh-CN.md', 'CHANGELOG.zh-CN.md', ...within('web'), ...within('docs')].filter(
    (name) => /\.(js|html|md)$/.test(name) && !/node_modules|public|\.vitepress/.test(name),
  );
  expect(files).toContain(join('web', 'page', 'text.js'));
  const strays = files.flatMap((name) => {
    const content = readFileSync(join(ROOT, name), 'utf8');
    return Object.entries(TERMS).flatMap(
      ([term, others]) =>
        content
          .match(others)
          ?.slice(0, 1)
          .map((word) => `${name}: write ${term} for ${word}`) ?? [],
    );
  });
  expect(strays).toEqual([]);
});
