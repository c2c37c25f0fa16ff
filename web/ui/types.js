// What the page and its panels agree on. The shapes that come from Go are in
// bridge/go.d.ts.

/** @import { Report, State } from '../bridge/go.js' */
/** @import { Entries, Text } from './text.js' */

/**
 * An experiment's side of the page: the default export of its folder's index.js.
 * @typedef {object} Experiment
 * @property {Entries} text
 * @property {Comments} [comments] for its Go and shader files, where examples/comments.js has none
 * @property {Factory} [panel] a display of its own, under the picture
 * @property {Factory} [diagram] in place of the strips of bytes, which need WebGL
 * @property {string} [fallback] the experiment to offer where this one cannot be drawn
 * @property {boolean} [keepsPanel] in an embed, that display does not give way to the `panel` setting's
 * @property {(values: State['values']) => boolean} [claimsClicks] a click on the picture is its panel's, not the inspector's
 * @property {boolean} [styled] its folder has a style.css
 * @property {boolean} [preview] its picture has no figures, diagram, code or inspector
 * @property {string[]} [keyFigures] on the full page, the few figures that stand under the picture; the others are
 *   then under Advanced
 * @property {Figure} figure what `ui=figure` shows
 * @property {Question} [question] asked as the step opens
 * @property {boolean} [comparesInEmbed] an embed shows the table of methods without being asked
 * @property {Record<string, Reader>} [figures] its own way to read some of the figures under the picture
 * @property {Record<string, string>} [figureScopes] by figure, the key of a text that says which part of the picture it counts
 * @property {Remark} [remark]
 * @property {(lab: HTMLElement, session: import('../bridge/session.js').Session) => void} [resume] hands the player
 *   what the element has kept of the reader's work. It is called before the panels are made, in every layout.
 * @property {(lab: HTMLElement) => void} [forget] drops that work, when the element goes on to another article
 * @property {(session: import('../bridge/session.js').Session, text: Text, answer: string)
 *   => Promise<import('../module.js').Outcome>} [answer] serves the element's member of that name
 * @property {(lab: HTMLElement, session: import('../bridge/session.js').Session, text: Text, file: Blob)
 *   => Promise<import('../module.js').Examination>} [loadCapture] likewise
 */

/** @typedef {Record<string, string>} Comments the Chinese of a listing's comments, by their English on one line */

/** @typedef {(report: Report, text: Text) => [value: string, remark?: string]} Reader */

/**
 * @typedef {object} Figure
 * @property {string[]} controls the keys of one or two, unless the author chooses
 * @property {string[]} figures one or two, which give way to a panel
 * @property {boolean} [hasPanel] the experiment's own display belongs to the idea
 */

/**
 * Its words are the texts `<id>.question`, `.guess.<number>` and `.answer`.
 * @typedef {object} Question
 * @property {number} right the number of the right guess, of 0, 1 and 2
 * @property {Record<string, string | number>} proof the settings that show it
 */

/**
 * A sentence under the table of methods, once one of them has run.
 * @typedef {object} Remark
 * @property {string} method
 * @property {string} sentence a key of the text, like `action`
 * @property {string} action a button's label
 * @property {string} leadsTo the experiment that the button opens
 */

/**
 * What a panel is given. Panels are made afresh when the experiment, the
 * language or the layout changes.
 * @typedef {object} Context
 * @property {Text} text
 * @property {Experiment} experiment
 * @property {import('../bridge/session.js').Session} session
 * @property {import('../module.js').InstancingLab} lab
 * @property {string} home the experiment that the author or a script last asked for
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

/** @typedef {(context: Context) => Panel} Factory */

export {};
