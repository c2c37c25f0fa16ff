// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Methods {
  act: (...args: [string, number, number]) => number;
  attach: (...args: [WebGL2RenderingContext]) => null;
  attachWebGPU: (...args: [{ device: object; context: object; format: string; watchFence: object }]) => null;
  code: (...args: []) => Excerpt[];
  defaults: (...args: [Record<string, string>]) => number;
  detach: (...args: []) => null;
  drawAll: (...args: []) => number;
  editProgram: (...args: [number, string, string]) => Outcome | null;
  endJob: (...args: []) => null;
  finished: (...args: []) => number;
  fits: (...args: []) => boolean;
  inspect: (...args: [boolean]) => number;
  inspectedCalls: (...args: []) => Calls | null;
  inspectedDraw: (...args: []) => Draw | null;
  inspectedSteps: (...args: []) => Step[];
  interrupt: (...args: []) => null;
  keys: (...args: []) => Key[];
  link: (...args: []) => [string, string][];
  lose: (...args: []) => null;
  makeReadable: (...args: []) => null;
  modelAbandon: (...args: []) => null;
  modelBegin: (...args: [Options]) => null;
  modelClear: (...args: []) => null;
  modelNext: (...args: [Delivery]) => Request;
  orbit: (...args: [number, number, number]) => number;
  pick: (...args: [number, number]) => number;
  programs: (...args: []) => Programs;
  report: (...args: []) => Report | null;
  requested: (...args: []) => number;
  resize: (...args: [number, number, number]) => null;
  set: (...args: [Change[], boolean]) => number;
  startJob: (...args: [object]) => null;
  state: (...args: [string]) => State;
  stats: (...args: []) => Stats;
  submit: (...args: [string, string]) => number;
  submitJSON: (...args: [string, object | null]) => number;
  tick: (...args: [boolean]) => number;
  timeline: (...args: []) => Track[];
  trace: (...args: [object]) => number;
}

export interface Calls {
  setUp: Listing;
  frame: Listing;
  declarations: string[];
}

export interface Cell {
  start: number;
  bytes: number;
  value: number;
}

export interface Change {
  key: string;
  text: string;
  unset: boolean;
}

export interface Command {
  name: string;
  line: string;
  isDraw: boolean;
  isRefused: boolean;
  vertices: number;
  instances: number;
}

export interface Commands {
  first: Command[];
  draws: number;
  vertices: number;
}

export interface Counts {
  drawCalls: number;
  instances: number;
  triangles: number;
  points: number;
}

export interface Delivery {
  files: File[];
  bytes: Uint8Array | Uint8ClampedArray;
  text: string;
  document: object | null;
  image: Image | null;
}

export interface Description {
  copies: number | null;
  figures: Figure[];
  notes: Note[];
  code: Excerpt[];
  detail: unknown;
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

export interface Excerpt {
  file: string;
  code: string;
  regions: string[];
  language: string;
  caption: string;
  startsFolded: boolean;
}

export interface Figure {
  key: string;
  value: number;
  unit: '' | 'bytes';
}

export interface File {
  name: string;
  size: number;
}

export interface FirstDraw {
  inputs: Input[];
  program: string;
  reads: number[][];
}

export interface Group {
  lines: string[];
  times: number;
  backdrop: boolean;
}

export interface Image {
  width: number;
  height: number;
  pixels: Uint8Array | Uint8ClampedArray;
}

export interface Imported {
  name: string;
  triangles: number;
  meshes: number;
  hasText: boolean;
  warnings: Problem[];
}

export interface Input {
  name: string;
  type: string;
  via: Via;
  location: number;
  columns: number;
  divisor: number;
  stride: number;
  inMatrix: boolean;
  buffer: string;
  elements: number;
  bytes: number;
}

export interface InputColumn {
  name: string;
  type: string;
  column: number;
  columns: number;
}

export interface Key {
  key: string;
  role: Role;
  perExperiment: boolean;
  moves: boolean;
}

export type Kind = 'choice' | 'integer' | 'list' | 'number' | 'switch';

export interface Listing {
  groups: Group[];
  total: number;
  omitted: number;
}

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

export type Need = 'bytes' | 'files' | 'image' | 'json' | 'listing' | 'nothing' | 'text' | 'time';

export interface Note {
  code: string;
  args: Record<string, string | number>;
  urgent: boolean;
}

export interface Options {
  up: string;
  encoding: string;
}

export interface Outcome {
  changed: boolean;
  problems: ShaderProblem[];
}

export type Place = 'main' | 'more' | '';

export interface Problem {
  code: string;
  file: string;
  line: number;
  detail: string;
}

export interface Program {
  number: number;
  label: string;
  original: Shaders;
  current: Shaders;
}

export interface Programs {
  list: Program[];
  stopped: number;
  settings: Record<string, string>;
}

export interface Report {
  experiment: string;
  stats: Stats;
  roughFrame: boolean;
  copies: number;
  first: FirstDraw;
  subject: Description;
  tried: Trial[];
  inspected: boolean;
  edited: boolean;
}

export interface Request {
  need: Need;
  progress: number;
  span: Span;
  paths: string[][];
  limit: number;
  imported: Imported | null;
  problem: Problem | null;
}

export type Role = 'count' | 'method' | '' | 'pitch' | 'rotate' | 'view' | 'yaw' | 'zoom';

export interface Setting {
  key: string;
  kind: Kind;
  role: Role;
  default: string;
  choices: string[];
  tagged: boolean;
  min: number;
  max: number;
  step: number;
  log: boolean;
  effect: number;
  place: Place;
  movesWhen: string;
  shared: boolean;
  fleeting: string;
  compared: boolean;
  shapesModel: boolean;
  elevations: number[];
}

export interface ShaderProblem {
  stage: string;
  line: number;
  message: string;
}

export interface Shaders {
  vertex: string;
  fragment: string;
}

export interface Span {
  file: number;
  offset: number;
  length: number;
}

export interface State {
  settings: Setting[];
  values: Record<string, string | number | boolean | null>;
  link: [string, string][];
  notes: Note[];
  failure: Note | null;
  status: Status;
  autos: Record<string, number>;
  takesModel: boolean;
  webGPU: boolean;
  idle: string[];
  edits: number;
  inMotion: boolean;
}

export interface Stats {
  drawCalls: number;
  instances: number;
  triangles: number;
  points: number;
  uploadedBytes: number;
  backdrop: Counts;
  submitMs: number | null;
  frameMs: number | null;
  gpuMs: number | null;
}

export interface Status {
  mode: string;
  drawn: number;
  asked: number;
  predictedMs: number;
  progress: number;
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

export interface Track {
  method: string;
  commands: Commands;
}

export interface Trial {
  method: string;
  copies: number;
  stats: Stats;
  roughFrame: boolean;
  width: number;
  height: number;
  resized: boolean;
}

export type Via = 'attribute' | 'block' | 'builtin' | 'constant' | 'nothing' | 'texture' | 'uniform';
