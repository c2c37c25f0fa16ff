import { execFileSync } from 'node:child_process';

export const executablePath = process.env.CHROMIUM || execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();

export const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export const SWIFTSHADER = [...QUIET, '--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
