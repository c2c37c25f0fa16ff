// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Counts {
  inBelt: number;
  submitted: number;
  asPoints: number;
  levels: LevelCount[];
}

export interface LevelCount {
  name: string;
  rocks: number;
  color: [number, number, number];
}
