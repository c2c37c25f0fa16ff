// The shapes that Go hands to the page. internal/player and internal/lab
// describe each field.

/**
 * @typedef {Record<string, string | number>} Args
 * @typedef {{ code: string, args: Args }} Note
 * @typedef {Record<string, string | number | boolean | null>} Values
 * @typedef {[key: string, text: string | null]} Change null returns the key to its default
 */

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {'choice' | 'switch' | 'integer' | 'number' | 'list'} kind
 * @property {string} default
 * @property {string[]} choices
 * @property {number} min
 * @property {number} max
 * @property {number} step
 * @property {boolean} log
 * @property {'' | 'main' | 'more'} place
 */

/**
 * @typedef {object} State
 * @property {Setting[]} settings
 * @property {Values} values
 * @property {[string, string][]} link
 * @property {Note[]} notes
 * @property {Note | null} failure
 * @property {{ mode: string, drawn: number, asked: number, predictedMs: number, progress: number }} status
 * @property {number} autoSize
 * @property {boolean} takesModel
 */

/**
 * @typedef {{ drawCalls: number, instances: number, triangles: number, points: number }} Counts
 * @typedef {{ submitMs: number | null, frameMs: number | null, gpuMs: number | null }} Times
 * @typedef {Counts & Times & { uploadedBytes: number, backdrop: Counts }} Stats
 */

/**
 * @typedef {object} Input
 * @property {string} name
 * @property {string} type
 * @property {'attribute' | 'uniform' | 'block' | 'texture' | 'builtin'} via
 * @property {number} location
 * @property {number} divisor
 * @property {number} elements
 * @property {number} bytes
 */

/**
 * @typedef {{ key: string, value: number, unit: '' | 'bytes' }} Figure
 * @typedef {object} Report
 * @property {string} experiment
 * @property {Stats} stats
 * @property {{ method: string, count: number, stats: Stats }[]} tried
 * @property {{ inputs: Input[], figures: Figure[], notes: Note[], pointDraws: number, detail: any }} scene
 */

/**
 * What a panel is given. Panels are made afresh when the experiment, the
 * language or the layout changes.
 * @typedef {object} Context
 * @property {import('./text/index.js').Text} text
 * @property {import('./session.js').Session} session
 * @property {import('./element.js').InstancingLab} lab
 * @property {HTMLElement} stage the box that holds the canvas
 * @property {State} state at the time of making
 * @property {AbortSignal} signal aborted when the panel is thrown away
 */

/**
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {(state: State) => void} [onState]
 * @property {(report: Report) => void} [onReport] a few times a second at most, and for the last frame
 */

export {};
