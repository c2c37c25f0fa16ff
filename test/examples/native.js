// Builds C++ and runs it on a display of its own, where Mesa draws with llvmpipe.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const STRICT = ['-Wall', '-Wextra', '-Wpedantic', '-Wshadow', '-Werror'];
const WRAPPED = 'glewInit glfwGetTime glfwGetKey glfwWindowHint glfwSwapBuffers glDrawArrays glDrawElements';

/** Runs a program, and fails with what it said. */
export const run = (program, args, options) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });

export async function openDisplay() {
  // Without -noreset, the server starts afresh when its last program ends, and drops one that is connecting.
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '1024x768x24']);
  const [number] = await once(server.stdout, 'data');
  return { name: `:${String(number).trim()}`, close: () => server.kill() };
}

/** Builds a file by the command in its opening comment, with warnings as errors and observer.cpp added. */
export function build(folder, file, output) {
  const [, command] = readFileSync(join(folder, file), 'utf8').match(/^\/\/ +g\+\+ (.*) && \.\/a\.out$/m);
  const observer = [
    join(import.meta.dirname, 'observer.cpp'),
    ...WRAPPED.split(' ').map((name) => `-Wl,--wrap=${name}`),
  ];
  run('g++', [...STRICT, ...observer, ...command.split(' '), '-o', output], { cwd: folder });
}

/** The first frame of a program so built: its picture, its draws and its GL error. */
export function firstFrame(program, display, { seconds = 0, key = '' } = {}) {
  const picture = `${program}.rgba`;
  const env = { DISPLAY: display.name, LIBGL_ALWAYS_SOFTWARE: '1', SECONDS: seconds, KEY: key, PICTURE: picture };
  const described = JSON.parse(run(program, [], { env: { ...process.env, ...env }, timeout: 120_000 }));
  return { ...described, data: readFileSync(picture) };
}
