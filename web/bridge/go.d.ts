// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Methods {
  act: (...args: [string, number, number]) => number;
  attach: (...args: [WebGL2RenderingContext]) => null;
  attachWebGPU: (...args: [{ device: object; context: object; format: string; onFence: () => void }]) => null;
  code: (...args: []) => Excerpt[];
  defaults: (...args: [Record<string, string>]) => number;
  detach: (...args: []) => null;
  drawAll: (...args: []) => number;
  editProgram: (...args: [number, string, string]) => ShaderProblem[];
  endJob: (...args: []) => null;
  finished: (...args: []) => number;
  inspect: (...args: [boolean]) => number;
  inspectedCalls: (...args: []) => Calls | null;
  inspectedDraw: (...args: []) => Draw | null;
  inspectedPrograms: (...args: []) => Programs | null;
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
  report: (...args: []) => Report | null;
  requested: (...args: []) => number;
  resize: (...args: [number, number, number]) => null;
  select: (...args: [Selection | null]) => number;
  set: (...args: [Change[], boolean]) => number;
  startJob: (...args: [object]) => null;
  state: (...args: []) => State;
  stats: (...args: []) => Stats;
  submit: (...args: [string, string]) => number;
  tick: (...args: [boolean]) => number;
  trace: (...args: [object]) => number;
}

export interface Calls {
  setUp: Listing;
  frame: Listing;
  declarations: string[];
}

export interface Change {
  key: string;
  text: string;
  unset: boolean;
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
  folded: boolean;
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
  input: Variable;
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
  dropped: number;
}

export interface Report {
  experiment: string;
  stats: Stats;
  roughFrame: boolean;
  copies: number;
  inputs: Input[];
  subject: Description;
  tried: Trial[];
  inspected: boolean;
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

export interface Selection {
  draw: number;
  instance: number;
  vertex: number;
}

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
  models: number;
  idle: string[];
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

export interface Trial {
  method: string;
  copies: number;
  stats: Stats;
  roughFrame: boolean;
}

export interface Variable {
  name: string;
  type: string;
  column: number;
  columns: number;
}

export type Via = 'attribute' | 'block' | 'builtin' | 'constant' | 'texture' | 'uniform';
