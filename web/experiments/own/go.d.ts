// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Block {
  place: string;
  line: number;
  removed: string[];
  added: string[];
}

export interface Cell {
  start: number;
  bytes: number;
  value: number;
}

export interface Chosen {
  row: number;
  draw: Draw | null;
  steps: Step[];
  landed: Record<string, number>;
  place: string;
}

export interface Draw {
  index: number;
  draws: number;
  call: string;
  uniform: string;
  program: string;
  vertexArray: string;
  indexBuffer: string;
  instances: number;
  locations: Location[];
  strips: Strip[];
  fetched: boolean;
  selected: boolean;
  instance: number;
  vertex: number;
  firstVertex: number;
  lastVertex: number;
}

export interface Finding {
  level: Level;
  cause: string;
  code: string;
  args: Record<string, string | number>;
  follows: boolean;
  draw: number | null;
  draws: number;
  at: string;
  log: string;
  quoted: Block | null;
  mend: Block[];
}

export interface InputColumn {
  name: string;
  type: string;
  column: number;
  columns: number;
}

export type Level = 'advice' | 'doubt' | 'fault';

export interface Location {
  location: number;
  input: InputColumn;
  enabled: boolean;
  buffer: string;
  kind: string;
  normalized: boolean;
  size: number;
  stride: number;
  offset: number;
  divisor: number;
  bytes: number;
  element: number;
  start: number;
  end: number;
  bufferBytes: number;
  values: number[];
}

export interface Note {
  code: string;
  args: Record<string, string | number>;
  urgent: boolean;
}

export interface Opened {
  topic: string;
  isWebGL: boolean;
  renderer: string;
  frame: number;
  draws: number;
  examined: number;
  suggested: number;
  findings: Finding[];
  gaps: Note[];
  rows: Row[];
  unlisted: number;
}

export interface Refusal {
  code: string;
  detail: string;
}

export interface Row {
  number: number;
  repeats: number;
  line: string;
  at: string;
  outcome: 'fault' | 'doubt' | 'skipped' | 'partly' | 'sound';
}

export interface Step {
  line: string;
  kind: 'array' | 'buffer' | 'indices' | 'switch' | 'pointer' | 'format' | 'binding' | 'divisor' | 'draw';
  location: number;
  refused: boolean;
  bound: string;
  indices: string;
  locations: Location[];
}

export interface Strip {
  buffer: string;
  bufferBytes: number;
  step: number;
  divisor: number;
  locations: number[];
  from: number;
  to: number;
  firstElement: number;
  elements: number;
  cells: Cell[];
}

export interface View {
  answers: string;
  refusal: Refusal | null;
  opened: Opened | null;
  chosen: Chosen | null;
}
