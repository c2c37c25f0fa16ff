import { execFileSync } from 'node:child_process';

export const executablePath = process.env.CHROMIUM || execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();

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
