// Written by `make types`, from the Go that has the meanings. Do not edit.

export const FRAME_FINISHED = 8;
export const STATE_CHANGED = 4;
export const WAKE_NEXT_FRAME = 2;
export const WAKE_SOON = 1;
