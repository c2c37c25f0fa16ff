// Throwaway projects that use the Lab as an author's would.
import { exec } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { test as base } from '../support/pages.js';
import { ROOT } from '../support/server.js';

const HERE = join(ROOT, 'test/sites');
export const TOOLS = join(HERE, 'node_modules');

export async function run(command, cwd) {
  const env = { ...process.env, npm_config_audit: 'false', npm_config_fund: 'false' };
  try {
    const { stdout, stderr } = await promisify(exec)(command, { cwd, env });
    return stdout + stderr;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

async function installTools() {
  const installed = join(TOOLS, '.package-lock.json');
  if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(join(HERE, 'package-lock.json')).mtimeMs) {
    await run('npm ci', HERE);
  }
}

export const test = base.extend({
  tools: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find a fixture's needs
    async ({}, use) => {
      await installTools();
      await use(TOOLS);
    },
    { scope: 'worker', auto: true, timeout: 600_000 },
  ],

  /** Makes empty projects, each with the tarball in it, and VitePress and Vite within reach. */
  project: [
    async ({ tools }, use) => {
      const parent = mkdtempSync(join(tmpdir(), 'instancing-lab-'));
      symlinkSync(tools, join(parent, 'node_modules'));
      await run(`npm pack --pack-destination "${parent}"`, ROOT);
      await use(async (files = {}) => {
        const folder = mkdtempSync(join(parent, 'project-'));
        write(folder, { 'package.json': '{ "private": true, "type": "module" }', ...files });
        await run('cp ../*.tgz .', folder);
        return folder;
      });
      rmSync(parent, { recursive: true });
    },
    { scope: 'worker', timeout: 600_000 },
  ],
});
