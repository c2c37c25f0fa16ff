// The experiments as Go declares them, so that a new one is tested without being named here.
import { execSync } from 'node:child_process';
import * as sides from '../../web/experiments/index.js';
import { ROOT } from './server.js';

// Worker processes inherit the answer.
process.env.LAB_EXPERIMENTS ??= execSync('go run ./internal/cmd/describe experiments', { cwd: ROOT, encoding: 'utf8' });

export const EXPERIMENTS = JSON.parse(process.env.LAB_EXPERIMENTS);
/** Each one's side of the page, by id. */
export const SIDES = { ...sides };
export const IDS = EXPERIMENTS.map(({ id }) => id);

export const usesWebGPU = (exp) => EXPERIMENTS.find(({ id }) => id === exp).webGPU;

export const settingOf = (exp, key) =>
  EXPERIMENTS.find(({ id }) => id === exp).settings.find((setting) => setting.key === key);

/** Settings that show an experiment with no more instances than given. */
export function lightly(exp, most) {
  const count = settingOf(exp, 'count');
  return count ? { exp, count: Math.min(Number(count.default), most) } : { exp };
}

/** The given cases, and one for each experiment that they leave out. */
export const withTheRest = (cases, most) => [
  ...cases,
  ...IDS.filter((id) => !cases.some(({ exp }) => exp === id)).map((id) => lightly(id, most)),
];
