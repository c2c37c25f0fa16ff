// What the Embed dialog remembers, and what it warns of.
import { expect, expectDrawn, openDialog, snippetsOf, test, valuesOf } from '../support/pages.js';

const QUERY = 'exp=divisor&divisor=3&aa=off';
const remarksIn = (dialog) =>
  dialog.locator('[data-remark]').evaluateAll((all) => all.map(({ dataset }) => dataset.remark));

test.use({ viewport: { width: 704, height: 800 } });

test('the ticked controls are remembered, and the course brings the controls of each step', async ({ page, host }) => {
  const dialog = await openDialog(page, `${host.url}/lab/?${QUERY}`);
  await dialog.getByText('Controls to show').click();
  await dialog.locator('[name=control][value=count]').uncheck();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Embed' }).click();
  expect((await snippetsOf(dialog, { way: 'script' })).body).toContain('controls="divisor,offsetdivisor"');
  await dialog.getByLabel('Experiments').check();
  const { head, body } = await snippetsOf(dialog, {});
  const lab = await host.open(body, { head });
  await lab.getByRole('button', { name: 'Previous step' }).click();
  await expect(lab.locator('.core input[name=labels]')).toBeVisible();
  await expect(lab.locator('.back')).toHaveCount(0);
});

test('a panel, a caption and no figures reach an element and an iframe alike', async ({ page, host }) => {
  const dialog = await openDialog(page, `${host.url}/lab/?${QUERY}&panel=array`);
  await dialog.getByLabel('Caption').fill('每 3 个 "实例" & <一种颜色>');
  await dialog.getByLabel('Statistics').uncheck();
  for (const { head = '', body } of [await snippetsOf(dialog, {}), await snippetsOf(dialog, { way: 'script' })]) {
    await host.open(body, { head });
    const lab = (head ? page : page.frameLocator('iframe')).locator('instancing-lab');
    await expectDrawn(lab);
    expect(await valuesOf(lab)).toMatchObject({ panel: 'array', figures: false });
    await page.goto('about:blank');
    await page.goBack();
    await expect(lab.locator('.hint')).toHaveText('每 3 个 "实例" & <一种颜色>');
  }
});

test('an address is read as people type it, and its pitfalls are named', async ({ page, host }) => {
  const dialog = await openDialog(page, `${host.url}/lab/?${QUERY}`);
  for (const [folder, meant] of Object.entries({
    'example.com/lab': 'https://example.com/lab/',
    ' me.github.io ': 'https://me.github.io/',
    'https：//example.com/lab/index.html?exp=calls': 'https://example.com/lab/',
    'localhost:8080/lab': 'http://localhost:8080/lab/',
    'v1.2/lab': 'v1.2/lab/',
    '../lab': '../lab/',
  })) {
    expect((await snippetsOf(dialog, { folder })).body).toContain(`src="${meant}index.html?`);
    expect(await remarksIn(dialog), folder).toEqual(meant.includes('//') ? ['frameOrigin'] : []);
  }
  await snippetsOf(dialog, { way: 'file' });
  await dialog.getByLabel('Load on click').check();
  expect(await remarksIn(dialog)).toEqual(['eagerFile']);
  await snippetsOf(dialog, { way: 'script', folder: 'example.com' });
  expect(await remarksIn(dialog)).toEqual(['scriptOrigin']);
});

test('a loaded model goes into an element, and an iframe says that it is left out', async ({ page, host }) => {
  const model = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n';
  host.pages['/lab/my rock.obj'] = model;
  await page.goto(`${host.url}/lab/?count=100&time=0&backdrop=off`);
  await page.locator('instancing-lab').evaluate((lab, text) => lab.loadModel([new File([text], 'my rock.obj')]), model);
  await page.getByRole('button', { name: 'Embed' }).click();
  const dialog = page.getByRole('dialog');
  await snippetsOf(dialog, { folder: '/lab/' });
  expect(await remarksIn(dialog)).toEqual(['modelLeftOut']);
  const { head, body } = await snippetsOf(dialog, { way: 'script' });
  const lab = await host.open(body, { head });
  await expect.poll(() => lab.evaluate(({ stats }) => stats?.triangles)).toBe(400);
});
