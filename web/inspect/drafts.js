// What the reader has typed into one experiment's shaders. Go runs the texts that
// compile. These are all of them, and they outlast the panel.
import { digest } from '../ui/format.js';
import { discard, forget, store, storedIn } from './stored.js';

/** @import { Program, Shaders } from '../bridge/go.js' */
/** @import { Session } from '../bridge/session.js' */
/** @import { StoredEdit } from './stored.js' */

/**
 * @typedef {object} Draft
 * @property {StoredEdit} edit
 * @property {'putBack' | 'contextLost'} [held] why it is not run until the reader asks: a shader can hang a GPU
 */

/** @type {WeakMap<Session, Map<string, Drafts>>} */
const sessions = new WeakMap();

/** @type {(session: Session, experiment: string) => Drafts} */
export function draftsOf(session, experiment) {
  const experiments = sessions.get(session) ?? new Map();
  sessions.set(session, experiments);
  experiments.set(experiment, experiments.get(experiment) ?? new Drafts(experiment));
  return experiments.get(experiment);
}

/** @type {(a: Shaders, b: Shaders) => boolean} */
export const isSame = (a, b) => a.vertex === b.vertex && a.fragment === b.fragment;

/** @param {Program} program */
const digestOf = ({ original }) => digest(original.vertex + original.fragment);

/** @type {(edit: StoredEdit, program: Program) => boolean} several programs may have one label */
export const isEditOf = (edit, program) => edit.original === digestOf(program);

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export class Drafts {
  /** @type {Map<number, Draft>} by the number of the program */
  #drafts = new Map();
  #stopped = 0;
  #experiment;

  /** @param {string} experiment */
  constructor(experiment) {
    this.#experiment = experiment;
  }

  /** @param {Program} program */
  of({ number }) {
    return this.#drafts.get(number);
  }

  /** @type {(program: Program, typed: Shaders, settings: StoredEdit['settings']) => void} */
  write(program, { vertex, fragment }, settings) {
    const { number, label, original } = program;
    const id = this.of(program)?.edit.id ?? newId();
    const edit = {
      id,
      experiment: this.#experiment,
      label,
      original: digestOf(program),
      settings,
      vertex,
      fragment,
      time: Date.now(),
    };
    if (isSame(edit, original)) {
      this.#drafts.delete(number);
      forget(edit);
    } else {
      this.#drafts.set(number, { edit });
      store(edit);
    }
  }

  /** @param {Program} program whose draft becomes an earlier edit */
  discard(program) {
    const draft = this.of(program);
    this.#drafts.delete(program.number);
    if (draft) {
      discard(draft.edit);
    }
  }

  /** @type {(program: Program, earlier: StoredEdit) => void} */
  putBack(program, earlier) {
    const edit = { ...earlier, id: newId(), discarded: undefined };
    store(edit);
    // One that was not discarded may be another tab's, which is still drawing with it.
    (earlier.discarded ? forget : discard)(earlier);
    this.discard(program);
    this.#drafts.set(program.number, { edit, held: 'putBack' });
  }

  /** @param {number} stopped how many times a lost context has stopped the edits */
  followStops(stopped) {
    if (stopped > this.#stopped) {
      this.#stopped = stopped;
      for (const draft of this.#drafts.values()) {
        draft.held = 'contextLost';
      }
    }
  }

  /** Edits that were reset, or made before a reload or in another tab. */
  earlier() {
    const listed = [...this.#drafts.values()].map(({ edit }) => edit);
    const drafted = listed.length;
    for (const edit of storedIn(this.#experiment)) {
      if (!listed.some((other) => isSame(edit, other))) {
        listed.push(edit);
      }
    }
    return listed.slice(drafted);
  }

  /**
   * @param {Program[]} programs those of the scene
   * @returns {StoredEdit[]} the drafts of programs that other settings build
   */
  outside(programs) {
    return [...this.#drafts].flatMap(([number, { edit }]) =>
      programs.some((program) => program.number === number) ? [] : [edit],
    );
  }
}
