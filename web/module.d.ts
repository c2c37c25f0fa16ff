/** Settings by key. A switch is a boolean, and an absent `time` is null. */
export type Values = Record<string, string | number | boolean | null>;

export interface Counts {
  drawCalls: number;
  instances: number;
  triangles: number;
  points: number;
}

/** The figures of one frame. A time is null where the browser cannot give it. */
export interface Stats extends Counts {
  uploadedBytes: number;
  submitMs: number | null;
  frameMs: number | null;
  gpuMs: number | null;
  /** What the planet and the stars took. */
  backdrop: Counts;
}

/** What came of an answer. The message is the one shown, in the reader's language. */
export interface Outcome {
  passed: boolean;
  message: string;
}

/** A fault or a piece of advice. The message is the one shown, in the reader's language. */
export interface Finding {
  level: 'fault' | 'advice';
  code: string;
  message: string;
  /** Which draw of the frame, counted from 0, or null if it is about no draw. */
  draw: number | null;
}

/** What the Lab found in a capture. */
export interface Examination {
  /** How many draw calls the frame has. */
  draws: number;
  /** The root cause comes first. */
  findings: Finding[];
  /** What the reader should check, and what was not recorded or not examined. */
  notes: string[];
}

/** `<instancing-lab>`, which importing this package defines. Its promises reject with the message shown. */
export interface InstancingLab extends HTMLElement {
  /** The first frame is drawn. */
  readonly ready: Promise<void>;
  /** The settings in force, after clamping. Empty until the Lab has loaded. */
  readonly values: Values;
  /** The query that reproduces the picture, without its "?". Setting it replaces the settings. */
  query: string;
  /** The last frame's figures. Null until the Lab has loaded. */
  readonly stats: Stats | null;
  /** Applies settings and draws. Null returns a key to its default. Resolves once the GPU has finished. */
  set(values?: Values): Promise<void>;
  /** The current picture. */
  capture(): Promise<ImageData>;
  /** One frame's GL calls, under WebGL's method names. */
  trace(): Promise<{ name: string; args: unknown[] }[]>;
  /** Runs a text as the answer to the current task. Rejects in an experiment that sets no tasks. */
  answer(text: string): Promise<Outcome>;
  /** Opens a frame that a recorder wrote. Rejects in any experiment but "own". */
  loadCapture(file: Blob): Promise<Examination>;
  /** Replaces the rock with a GLB, glTF or OBJ, given with the files that it names. */
  loadModel(
    files: Iterable<File> | ArrayLike<File>,
    options?: {
      /** The file's axis that points up. */
      up?: 'y' | 'z' | 'x' | '-y' | '-z' | '-x';
      /** Of an OBJ's and MTL's text, such as "gbk". */
      encoding?: string;
    },
  ): Promise<{ triangles: number; meshes: number; warnings: string[] }>;
}

declare global {
  interface HTMLElementTagNameMap {
    'instancing-lab': InstancingLab;
  }

  /** The events bubble, so any ancestor can listen for them. */
  interface GlobalEventHandlersEventMap {
    'lab-change': CustomEvent<{ values: Values }>;
    'lab-error': CustomEvent<{ code: string; message: string }>;
  }
}
