// Holds a context only while an element has a use for one, and the page has one
// to spare. In between, its last picture stands in.
import { asFailure } from '../bridge/failure.js';
import { ContextSlot } from './pool.js';
import { Surface } from './surface.js';

export class SurfaceKeeper {
  /** @type {Surface | undefined} */
  surface;

  #stage;
  #listener;
  #claim;
  #slot;
  #release = 0;
  #touched = false;
  #hasPicture = false;

  /**
   * @param {import('../page/stage.js').Stage} stage
   * @param {import('./surface.js').Listener} listener
   * @param {() => void} onTurn keep() should be called again
   */
  constructor(stage, listener, onTurn) {
    this.#stage = stage;
    this.#listener = listener;
    this.#claim = {
      holds: false,
      seen: false,
      urgent: false,
      touchedAt: 0,
      evict: () => this.#dispose(),
      onChance: onTurn,
    };
    this.#slot = new ContextSlot(this.#claim);
    for (const type of ['pointerenter', 'focusin']) {
      stage.element.closest('.lab')?.addEventListener(type, () => {
        this.#claim.touchedAt = Date.now();
        this.#touched = !this.surface;
        onTurn();
      });
    }
  }

  /**
   * @param {import('../bridge/session.js').Session} session
   * @param {import('./surface.js').Kind} kind
   * @param {import('./demand.js').Demand} demand
   */
  keep(session, kind, { near, held }) {
    this.#cancelRelease();
    if (this.surface && JSON.stringify(this.surface.kind) !== JSON.stringify(kind)) {
      this.#dispose();
    }
    const owesPicture = () => session.ask('requested') !== session.ask('finished') || !this.#stage.hasPicture;
    this.#claim.seen = near === true;
    this.#setUrgent(held || this.#touched || owesPicture());
    if (this.#slot.ask() && !this.surface) {
      this.#make(session, kind);
    }
  }

  frameFinished() {
    this.#hasPicture = true;
    if (this.#claim.urgent) {
      this.#claim.onChance();
    }
  }

  /** It will draw nothing for now, so its context may be taken. */
  rest() {
    this.#setUrgent(false);
  }

  /** Waits a task, so that a script's set() and then capture() share a context. */
  dropSoon() {
    this.#touched = false;
    if (this.surface) {
      this.#release ||= setTimeout(() => this.drop());
    } else {
      this.#slot.leave();
    }
  }

  drop() {
    this.#cancelRelease();
    this.#dispose();
    this.#slot.leave();
  }

  /** @param {boolean} urgent */
  #setUrgent(urgent) {
    const finished = this.#claim.urgent && !urgent;
    this.#claim.urgent = urgent;
    if (finished && this.surface) {
      this.#slot.giveWay();
    }
  }

  /**
   * @param {import('../bridge/session.js').Session} session
   * @param {import('./surface.js').Kind} kind
   */
  #make(session, kind) {
    this.#touched = false;
    try {
      this.surface = new Surface(this.#stage.picture, session, kind, this.#listener);
    } catch (thrown) {
      this.#listener.onFailure(asFailure(thrown, 'noWebGL2'));
      return;
    }
    Object.assign(this.#claim, { holds: true, urgent: true });
    this.surface.start();
  }

  #dispose() {
    const { surface } = this;
    if (surface && this.#hasPicture && !surface.isLost) {
      this.#stage.keepPicture(surface.readable());
    }
    this.surface = undefined;
    this.#hasPicture = false;
    this.#claim.holds = false;
    surface?.dispose();
  }

  #cancelRelease() {
    clearTimeout(this.#release);
    this.#release = 0;
  }
}
