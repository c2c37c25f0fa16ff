import { execFileSync } from 'node:child_process';

const pathOf = (name) => process.env.CHROMIUM || execFileSync('which', [name], { encoding: 'utf8' }).trim();

export const FULL_BROWSER = pathOf('chromium');
// The same engine with no window around it. The full browser builds its own toolbars and pop-ups
// for each test, even when headless, and that takes longer than starting the Lab.
export const executablePath = pathOf('chromium-headless-shell');

export const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

// Through EGL, Chromium needs no display. It gets the machine's GPU or else Mesa's llvmpipe, which
// rasterises as finely as a GPU does and is several times faster than SwiftShader.
export const HEADLESS = [
  ...QUIET,
  '--ignore-gpu-blocklist',
  // With no GPU, its adapter is SwiftShader.
  '--enable-unsafe-webgpu',
  process.platform === 'linux' ? '--use-angle=gl-egl' : '--enable-gpu',
];
