// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Column {
  start: number;
  step: number;
  values: [number, number, number, number];
  meant: [number, number, number, number];
  meantStart: number;
}

export interface Reading {
  rocks: [Column, Column, Column, Column][];
}
