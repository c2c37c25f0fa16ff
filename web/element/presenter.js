// One element's life on the page: loading, showing, sleeping and failing.
import { asFailure, Failure } from '../bridge/failure.js';
import { loadRuntime, prepareRuntime, runtimeNews } from '../bridge/runtime.js';
import { Session } from '../bridge/session.js';
import { KEYS } from '../experiments/catalog.js';
import { Models } from '../model/models.js';
import { View } from '../page/view.js';
import { Announcer } from './announcer.js';
import { Demand } from './demand.js';
import { defaultsFor, lookFor, mayFetchEarly, readPreferences, watchNearness, watchPreferences } from './host.js';
import { SurfaceKeeper } from './keeper.js';
import { outlineOf } from './outline.js';
import { changesIn, normalize, PendingSettings } from './pending-settings.js';
import { TaskQueue } from './task-queue.js';
import { Waiters } from './waiters.js';

/** @import { Key, State } from '../bridge/go.js' */

/**
 * How far an element has got. It goes down this list, and back to `away` when it
 * is removed, or to `dormant` when its player dies. A failure halts it in any
 * phase, until the reader tries again or the cause goes away.
 * - away: not in a document
 * - dormant: far off, or waiting for Start
 * - loading: waiting for the Go runtime
 * - reading: it has a player, and is reading its model
 * - drawing: working on its first picture
 * - showing
 * @typedef {{ name: 'away' | 'dormant' }
 *   | { name: 'loading', download: AbortController }
 *   | { name: 'reading' | 'drawing' | 'showing', session: Session }} Phase
 */

// A reader who keeps dragging must not keep a script waiting.
const MOST_ROUNDS = 3;

export class Presenter {
  /** @type {State | undefined} the player's latest, which outlives it */
  state;
  /** @type {Key[]} those of every experiment, once Go has told them */
  keys = [];
  /** @type {Promise<void>} made anew after a failure or a removal */
  ready;
  models;

  /** @type {Phase} */
  #phase = { name: 'away' };
  /** @type {Failure | undefined} */
  #failure;
  /** @type {import('./host.js').Preferences | undefined} the host's, from the first mount on */
  #preferences;
  /** @type {string | undefined} the experiment that was last asked for from outside */
  #home;
  #demand = new Demand();
  #events = new TaskQueue();
  #pendingSettings = new PendingSettings();
  #waiters = new Waiters();
  #lab;
  #view;
  #keeper;
  #announcer;

  /**
   * @param {import('../module.js').InstancingLab} lab
   * @param {ShadowRoot} root
   */
  constructor(lab, root) {
    this.#lab = lab;
    this.#view = new View(root, lab, () => this.#handle(() => this.#proceed()));
    const text = () => this.#view.text;
    this.#announcer = new Announcer(lab, text);
    const listener = {
      onLost: () => this.#view.stage.showRestoring(),
      onRestored: () => this.#handle(() => this.#recover()),
      onFailure: (/** @type {Failure} */ failure) => this.#handle(() => this.#fail(failure)),
    };
    this.#keeper = new SurfaceKeeper(this.#view.stage, listener, () => this.#handle());
    this.models = new Models(lab, {
      text,
      picture: () => this.#announcer.inWords(this.#draw(() => Boolean(this.session))),
      onError: (code, message) => this.#announcer.error(code, message),
      onIdle: () => this.#handle(),
    });
    this.ready = this.#firstFrame();
  }

  get session() {
    return 'session' in this.#phase ? this.#phase.session : undefined;
  }

  get surface() {
    return this.#keeper.surface;
  }

  /** @param {AbortSignal} signal aborted when the element leaves the page */
  mount(signal) {
    if (this.#preferences) {
      this.ready = this.#firstFrame();
    }
    this.#phase = { name: 'dormant' };
    watchPreferences(this.#lab, () => this.followHost(), signal);
    const onNear = (/** @type {boolean} */ near) => {
      this.#demand.near = near;
      this.#handle();
    };
    // Not the element itself: the full page overflows it.
    watchNearness(this.#view.stage.element.closest('.lab') ?? this.#lab, onNear, signal);
    // With no player, a failure was the runtime's, and another embed has now got one.
    runtimeNews.addEventListener('started', () => this.#handle(() => this.session || this.#recover()), { signal });
    signal.addEventListener('abort', () => this.#handle(() => this.#unmount()));
  }

  /** @param {import('./pending-settings.js').Batch} batch */
  change(batch) {
    const changes = changesIn(batch, this.keys);
    if (batch.pairs.some(([key]) => normalize(key) === 'exp')) {
      this.#home = undefined;
    }
    if (!this.session) {
      this.#pendingSettings.add(batch);
      this.#handle(() => this.#show());
    } else if (changes.length > 0 || (this.#failure && !batch.attributes)) {
      this.session.tell('set', changes, false);
    } else if (!batch.attributes) {
      this.session.ask('set', [], false);
      this.session.tickNow();
    }
  }

  /** Passes the host's language, theme and wish for less motion on to the player and the view. */
  followHost() {
    this.#preferences = readPreferences(this.#lab);
    this.session?.tell('defaults', defaultsFor(this.#lab, this.#preferences, this.keys));
    this.#handle(() => this.#show());
  }

  /**
   * Runs an action once everything asked for so far is drawn, loading the Lab if
   * need be. The context is kept until the action has finished.
   * @template T
   * @param {() => T | Promise<T>} action
   * @returns {Promise<T>} rejects with the message shown
   */
  withPicture(action) {
    return this.#announcer.inWords(this.#draw(() => this.#canDraw && !this.models.loading, action));
  }

  /** @param {string} text */
  answer(text) {
    return this.#view.answer(text);
  }

  /** @param {Blob} file */
  loadCapture(file) {
    return this.#view.loadCapture(file);
  }

  forget() {
    this.#handle(() => this.#view.forget());
  }

  get #canDraw() {
    return this.#phase.name === 'drawing' || this.#phase.name === 'showing';
  }

  /**
   * Every event comes through here, one at a time, and is followed by whatever
   * the phase and the demand then call for.
   * @param {() => void} [event]
   */
  #handle(event) {
    this.#events.run(() => {
      event?.();
      this.#meetDemand();
      this.#waiters.check();
    });
  }

  #meetDemand() {
    const phase = this.#phase;
    const { near, held, started } = this.#demand;
    // Waiting for `ready` alone is no reason to draw out of sight.
    const wanted = near || held || (phase.name === 'showing' && phase.session.isAwaited);
    if (!wanted) {
      this.#keeper.dropSoon();
    }
    if (this.#failure) {
      this.#keeper.rest();
      return;
    }
    if (phase.name === 'dormant' && !started && this.#pendingSettings.peek('start') === 'click') {
      this.#view.stage.offerStart();
    } else if (phase.name === 'dormant' && wanted) {
      this.#load();
    } else if (phase.name === 'dormant' && near === false && mayFetchEarly(this.#lab)) {
      prepareRuntime();
    } else if ('session' in phase && wanted) {
      const webGPU = Boolean(this.state?.webGPU);
      // A WebGPU device serves with and without antialiasing.
      this.#keeper.keep(phase.session, { webGPU, antialias: webGPU || Boolean(this.state?.values.aa) }, this.#demand);
    }
  }

  /**
   * @template T
   * @param {() => boolean} isLoaded
   * @param {() => T | Promise<T>} [action]
   */
  async #draw(isLoaded, action) {
    if (this.#phase.name === 'away') {
      // A script may set an element up first and insert it next.
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.#throwIfStopped();
    this.#demand.hold();
    try {
      this.#handle();
      this.#throwIfStopped();
      await this.#waiters.until(isLoaded);
      if (this.surface) {
        this.surface.refresh();
      } else {
        // It is waiting its turn, and its last picture went with its context.
        this.change({ pairs: [] });
      }
      await this.#settled();
      return /** @type {T} */ (await action?.());
    } finally {
      this.#demand.release();
      this.#handle();
    }
  }

  #firstFrame() {
    const drawn = async () => {
      await this.#waiters.until(() => this.#canDraw);
      const { session } = this;
      await this.#settled();
      this.#handle(() => this.#advance(session, 'showing'));
    };
    return this.#announcer.inWords(drawn());
  }

  // A panel may fill only once a frame is reported, and the picture then has another size.
  async #settled() {
    const { session } = this;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      this.#throwIfStopped();
      await session?.settled();
      this.surface?.refresh();
      if (session?.ask('finished') === session?.ask('requested')) {
        return;
      }
    }
  }

  #throwIfStopped() {
    if (this.#failure || this.#phase.name === 'away') {
      throw this.#failure ?? new Failure('closed');
    }
  }

  // The reader pressed the button on the stage: to start, or to try again.
  #proceed() {
    this.#demand.started = true;
    this.#keeper.drop();
    this.#recover();
  }

  async #load() {
    const download = new AbortController();
    this.#phase = { name: 'loading', download };
    const { stage } = this.#view;
    stage.showLoading(null);
    const outcome = await loadRuntime((share) => stage.showLoading(share), download.signal).catch((thrown) =>
      asFailure(thrown, 'panic'),
    );
    if (!download.signal.aborted) {
      download.abort();
      this.#phase = { name: 'dormant' };
      this.#handle(() => (outcome instanceof Failure ? this.#fail(outcome) : this.#openSession(outcome)));
    }
  }

  /** @param {import('../bridge/runtime.js').Call} call */
  #openSession(call) {
    const session = new Session(call, {
      onState: (state) => {
        // At once, so that a script which sets a value can read it back.
        const before = this.state;
        this.state = state;
        this.#handle(() => this.#onState(state, before));
      },
      onFrame: () => {
        this.#view.frameFinished(() => Boolean(this.surface?.fits()));
        this.#keeper.frameFinished();
      },
      onWaiting: () => this.#handle(),
      onPanic: (failure) =>
        this.#handle(() => {
          this.#fail(failure);
          this.#closeSession();
        }),
    });
    this.#phase = { name: 'reading', session };
    this.keys = session.ask('keys') ?? this.keys;
    for (const batch of this.#pendingSettings.take()) {
      session.ask('set', changesIn(batch, this.keys), false);
    }
    this.followHost();
    // Ahead of the canvas, which takes the room that the panels leave.
    this.#show();
    this.models.attach(session).then(() => this.#handle(() => this.#advance(session, 'drawing')));
  }

  /**
   * @param {Session | undefined} session the one that earned the step, which may have closed since
   * @param {'drawing' | 'showing'} name
   */
  #advance(session, name) {
    if (session && session === this.session) {
      this.#phase = { name, session };
    }
  }

  // The settings wait for the next session, so the element comes back as it was.
  #closeSession() {
    const { session } = this;
    if (session) {
      this.#phase = { name: 'dormant' };
      this.#pendingSettings.add({ pairs: this.state?.link ?? [] });
      this.#keeper.drop();
      this.models.detach();
      session.close();
      this.#show();
    }
  }

  #unmount() {
    this.#demand.near = undefined;
    this.#failure = undefined;
    if (this.#phase.name === 'loading') {
      this.#phase.download.abort();
    }
    this.#waiters.reject(new Failure('closed'));
    this.#closeSession();
    this.#phase = { name: 'away' };
  }

  /** @type {(state: State, before: State | undefined) => void} */
  #onState({ failure, webGPU }, before) {
    if (failure && !before?.failure) {
      this.#fail(new Failure(failure.code, failure.args));
    } else if ((before?.failure && !failure) || (before && before.webGPU !== webGPU)) {
      // What failed on one kind of context says nothing of the other.
      this.#recover();
    }
    this.#show();
    if (this.state) {
      this.#announcer.settings(this.state);
    }
  }

  #show() {
    const { session, state } = this;
    const setting = (/** @type {string} */ key) =>
      session ? String(state?.values[key]) : this.#pendingSettings.peek(key);
    if (this.#preferences) {
      this.#home ??= session && setting('exp');
      const outline = outlineOf(this.#lab, (session && state?.link) || this.#pendingSettings.pairs(KEYS));
      this.#view.show({ ...lookFor(this.#lab, this.#preferences, setting), outline, home: this.#home }, session, state);
    }
  }

  /** @param {Failure} failure */
  #fail(failure) {
    if (this.#phase.name !== 'away' && this.#failure?.code !== failure.code) {
      this.#failure = failure;
      this.#view.stage.showFailure(failure);
      this.#waiters.reject(failure);
      this.session?.rejectWaiting(failure);
      this.#announcer.failure(failure);
    }
  }

  #recover() {
    if (this.#failure) {
      this.#failure = undefined;
      if (this.#phase.name === 'showing') {
        this.#advance(this.session, 'drawing');
      }
      this.#view.stage.showLoading(null);
      this.ready = this.#firstFrame();
    }
  }
}
