// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Lane {
  key: string;
  divisor: number;
  reads: number[];
}

export interface Strip {
  colors: [number, number, number][];
  lanes: Lane[];
}
