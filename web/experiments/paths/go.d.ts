// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Limits {
  uniforms: number;
  block: number;
  texture: number;
  tried: boolean;
  refusal: string;
}
