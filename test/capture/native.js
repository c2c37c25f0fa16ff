// Builds and runs the programs of programs/, each in a folder of its own.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDisplay, run, STRICT } from '../examples/native.js';
import { ROOT } from '../support/server.js';
import { DESKTOP, shadersFor } from './shaders.js';

const PROGRAMS = join(import.meta.dirname, 'programs');
const PLACES = ['mend', 'once', 'beforeLoop', 'inLoop', 'afterLoop'];

export async function openWorkshop() {
  const root = mkdtempSync(join(tmpdir(), 'capture-'));
  const display = await openDisplay();
  const glad = (folder, version) => {
    const options = ['--api', `gl:core=${version}`, '--extensions=', '--reproducible', '--quiet'];
    run('/usr/bin/python3', ['-m', 'glad', ...options, '--out-path', join(root, folder), 'c']);
    return ['-isystem', join(root, folder, 'include')];
  };
  const includes = [...glad('glad', '4.6'), '-I', join(ROOT, 'dist/capture')];
  const compile = (file, flags = []) => {
    const object = join(mkdtempSync(join(root, 'object-')), 'object.o');
    const [compiler, standard] = file.endsWith('.c') ? ['gcc', 'c99'] : ['g++', 'c++11'];
    run(compiler, [`-std=${standard}`, ...includes, ...flags, '-c', file, '-o', object], { cwd: PROGRAMS });
    return object;
  };
  const loader = compile(join(root, 'glad/src/gl.c'));
  const shared = new Map();
  const once = (file, flags) => {
    const key = file + flags;
    return shared.set(key, shared.get(key) ?? compile(file, [...STRICT, ...flags])).get(key);
  };

  /** The lines go into the .inc files of those names. */
  function build(file, flags = [], lines = {}) {
    const folder = mkdtempSync(join(root, 'program-'));
    for (const place of PLACES) {
      writeFileSync(join(folder, `${place}.inc`), `${(lines[place] ?? []).join('\n')}\n`);
    }
    const ways = flags.filter((flag) => flag.startsWith('-DUSE'));
    const others = ['window.c', ...(file === 'cubes.cpp' ? ['mesh.cpp'] : [])].map((each) => once(each, ways));
    const libraries = ways.includes('-DUSE_GLEW') ? ['-lGLEW', '-lGL'] : [loader];
    const objects = [compile(file, [...STRICT, ...flags, '-I', folder]), ...others];
    run('g++', [
      ...objects,
      ...libraries,
      ways.includes('-DUSE_SDL') ? '-lSDL2' : '-lglfw',
      '-o',
      join(folder, 'program'),
    ]);
    return join(folder, 'program');
  }

  /** A driver may crash on a wrong program, so that is no failure here. */
  function record(program, name, { amount, shaders = shadersFor(name, DESKTOP), env } = {}) {
    const cwd = mkdtempSync(join(root, 'run-'));
    for (const [stage, source] of Object.entries(shaders)) {
      writeFileSync(join(cwd, `${stage}.glsl`), source);
    }
    const { stdout, stderr, status } = spawnSync(program, [name, ...(amount ? [String(amount)] : [])], {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, DISPLAY: display.name, LIBGL_ALWAYS_SOFTWARE: '1', ...env },
    });
    const picture = join(cwd, 'picture.rgba');
    return {
      stdout,
      stderr,
      status,
      shaders,
      file: join(cwd, 'instancing-capture.json'),
      picture: existsSync(picture) && readFileSync(picture),
    };
  }
  return { root, includes, glad, build, record, close: display.close };
}
