// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Quad {
  corners: [number, number][];
  indices: number[];
  call: string;
}

export interface TwoQuads {
  plain: Quad;
  indexed: Quad;
}
