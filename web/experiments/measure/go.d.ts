// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Bridge {
  triangles: number;
  count: number;
  goUs: number;
  javascriptUs: number;
  share: number;
}

export interface Findings {
  bottleneck: string;
  loopBottleneck: string;
  fillShare: number | null;
  loopRatio: number | null;
  controlRatio: number | null;
  mergedRatio: number | null;
  negligibleUpTo: number | null;
}

export interface Fit {
  from: number;
  sentences: Note[];
}

export interface Hardware {
  renderer: string;
  software: boolean;
  clockStepMs: number;
  gpuTimer: string | null;
}

export interface Holds {
  count: number | null;
  basis: string;
}

export interface MeshResult {
  shape: string;
  model: string;
  triangles: number;
  subMeshes: number;
  series: Series[];
  shrunk: Point | null;
  findings: Findings | null;
}

export interface Note {
  code: string;
  args: Record<string, string | number>;
  urgent: boolean;
}

export interface Outcome {
  result: Result;
  verdict: Verdict;
}

export interface Point {
  count: number;
  drawCalls: number;
  samples: number;
  framesPerSample: number;
  frameMs: Spread;
  submitMs: Spread | null;
  submitBelowMs: number | null;
  gpuMs: Spread | null;
}

export interface Progress {
  share: number;
  triangles: number;
  warmingUp: boolean;
}

export interface Result {
  format: string;
  version: number;
  outcome: string;
  elapsedMs: number;
  device: Hardware;
  settings: Settings;
  voided: Voided;
  noise: number | null;
  meshes: MeshResult[];
  bridge: Bridge | null;
}

export interface Series {
  method: string;
  holds: Holds;
  points: Point[];
}

export interface Settings {
  seconds: number;
  width: number;
  height: number;
  view: string;
  size: number;
  radius: number;
  spread: number;
  seed: number;
}

export interface Spread {
  median: number;
  low: number;
  high: number;
}

export interface Verdict {
  warnings: Note[];
  meshes: Note[][][];
  fits: Fit[][];
  bridge: Note;
}

export interface Voided {
  hidden: number;
  lost: number;
  disjoint: number;
  freed: number;
}
