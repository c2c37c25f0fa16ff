// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Line {
  text: string;
  kind: 'wrong' | 'mended' | 'both' | 'gap';
}

export interface Verdict {
  mistake: string;
  guessing: boolean;
  lines: Line[];
  sameCalls: boolean;
  cube: number;
  setUpError: string;
  drawError: string;
}
