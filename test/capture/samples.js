// Records the samples of "Your program" again: node test/capture/samples.js, after make dist.
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/server.js';
import { openWorkshop } from './native.js';

const { build, record, close } = await openWorkshop();
const [rocks, cubes] = [build('rocks.c', ['-DCAPTURE']), build('cubes.cpp')];
const folder = join(ROOT, 'web/capture/samples');
mkdirSync(folder, { recursive: true });
copyFileSync(record(rocks, 'last-divisor').file, join(folder, 'heap.json'));
copyFileSync(record(rocks, 'no-view').file, join(folder, 'black.json'));
copyFileSync(record(cubes, 'loop').file, join(folder, 'loop.json'));
close();
