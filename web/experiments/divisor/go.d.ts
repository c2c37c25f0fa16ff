// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Strip {
  colors: [number, number, number][];
}
