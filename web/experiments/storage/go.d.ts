// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Counts {
  inBelt: number;
  submitted: number;
  asPoints: number;
  levels: LevelCount[];
}

export interface Detail {
  counts: Counts;
  uses: Use[];
}

export interface LevelCount {
  name: string;
  rocks: number;
  color: [number, number, number];
}

export interface Use {
  buffer: string;
  by: string;
  writes: boolean;
}
