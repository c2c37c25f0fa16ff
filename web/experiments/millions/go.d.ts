// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface LevelCount {
  name: string;
  rocks: number;
  color: [number, number, number];
}

export interface LevelCounts {
  inBelt: number;
  submitted: number;
  asPoints: number;
  levels: LevelCount[];
}
