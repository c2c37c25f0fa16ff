// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Outcome {
  kind: '' | 'felled' | 'planted' | 'missed' | 'full' | 'reset' | 'restored';
  slot: number;
  from: number;
  bytes: number;
}

export interface Summary {
  standing: number;
  meshes: number;
  impostors: number;
  meshDraws: number;
  tests: number;
  multiDraw: 'on' | 'off' | 'missing' | 'inspected';
  own: boolean;
  cutOuts: boolean;
  layers: number;
  treeBytes: number;
  mostEdits: number;
  stretch: [number, number];
  edits: number;
  resets: number;
  last: Outcome;
  mark: Box;
  lines: string;
}
