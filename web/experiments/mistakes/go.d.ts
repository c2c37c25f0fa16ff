// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Verdict {
  mistake: string;
  offending: string;
  mended: string;
  setUpError: string;
  drawError: string;
}
