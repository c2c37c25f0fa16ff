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
  setUpError: string;
  drawError: string;
}
