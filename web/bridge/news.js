// Written by `make types`, from the Go that has the meanings. Do not edit.

export const FRAME_FINISHED = 32;
export const STATE_CHANGED = 16;
export const WAKE_LATER = 8;
export const WAKE_NEXT_FRAME = 4;
export const WAKE_NOW = 1;
export const WAKE_SOON = 2;
export const POLL = 6;
