// One element's life on the page: loading, showing, sleeping and failing.
import { applyStyles } from './assets.js';
import { Announcer } from './embed/announcer.js';
import { Backlog } from './embed/backlog.js';
import { SurfaceKeeper } from './embed/keeper.js';
import { Waiters } from './embed/waiters.js';
import { asFailure, Failure } from './failure.js';
import { defaultsFor, lookFor, readPreferences, watchNearness, watchPreferences } from './host.js';
import { Models } from './model/models.js';
import { loadRuntime } from './runtime.js';
import { Session } from './session.js';
import { View } from './view/view.js';

export class Presenter {
  /** @type {Session | undefined} */
  session;
  /** @type {import('./types.js').State | undefined} */
  state;
  /** @type {string[] | undefined} the keys of every experiment, once Go has told them */
  keys;
  /** @type {Promise<void>} made anew after a failure or a removal */
  ready;
  models;

  #lab;
  #view;
  #keeper;
  #announcer;
  #backlog = new Backlog();
  #waiters = new Waiters();
  /** @type {AbortSignal | undefined} */
  #mounted;
  /** @type {AbortController | undefined} defined while the runtime is awaited */
  #loading;
  /** @type {Failure | undefined} */
  #failure;
  #near = false;
  #started = false;
  #hasModel = false;
  #hasDrawn = false;
  /** How many actions are waiting for, or using, the picture. */
  #holds = 0;
  #defaults = '';

  /**
   * @param {import('./element.js').InstancingLab} lab
   * @param {ShadowRoot} root
   */
  constructor(lab, root) {
    this.#lab = lab;
    applyStyles(root);
    this.#view = new View(root, lab, () => this.#proceed());
    const text = () => this.#view.text;
    this.#announcer = new Announcer(lab, text);
    const listener = {
      onLost: () => this.#view.stage.showRestoring(),
      onRestored: () => this.#recover(),
      onFailure: (/** @type {Failure} */ failure) => this.#fail(failure),
    };
    this.#keeper = new SurfaceKeeper(this.#view.stage.picture, listener, () => this.#update());
    this.models = new Models(lab, {
      text,
      picture: () => this.#announcer.inWords(this.#draw(() => Boolean(this.session))),
      onError: (code, message) => this.#announcer.error(code, message),
    });
    this.ready = this.#announcer.inWords(this.#firstFrame());
  }

  get surface() {
    return this.#keeper.surface;
  }

  /** @param {AbortSignal} signal aborted when the element leaves the page */
  mount(signal) {
    if (this.#mounted) {
      this.ready = this.#announcer.inWords(this.#firstFrame());
    }
    this.#mounted = signal;
    watchPreferences(this.#lab, () => this.follow(), signal);
    const onNear = (/** @type {boolean} */ near) => {
      this.#near = near;
      this.#update();
    };
    // Not the element itself: the full page overflows it.
    watchNearness(this.#view.stage.element.closest('.lab') ?? this.#lab, onNear, signal);
    signal.addEventListener('abort', () => {
      this.#near = false;
      this.#failure = undefined;
      this.#loading?.abort();
      this.#loading = undefined;
      this.#waiters.reject(new Failure('closed'));
      this.#closeSession();
    });
  }

  /** @param {import('./types.js').Change[]} changes */
  change(changes) {
    if (this.session) {
      this.session.tell('set', changes, false);
    } else {
      this.#backlog.add(changes);
      this.follow();
      this.#update();
    }
  }

  /** Passes the host's preferences to the player, and the result to the view. */
  follow() {
    if (this.#isMounted) {
      const preferences = readPreferences(this.#lab);
      const defaults = defaultsFor(this.#lab, preferences);
      if (this.session && defaults.join() !== this.#defaults) {
        this.#defaults = defaults.join();
        this.session.tell('defaults', defaults);
      }
      const setting = (/** @type {string} */ key) =>
        this.session ? String(this.state?.values[key]) : this.#backlog.peek(key);
      this.#view.setLook(lookFor(this.#lab, preferences, setting));
    }
  }

  /**
   * Runs an action once everything asked for so far is drawn, loading the Lab if
   * need be. The context is kept until the action has finished.
   * @template T
   * @param {() => T | Promise<T>} action
   * @returns {Promise<T>} rejects with the message shown
   */
  withPicture(action) {
    return this.#announcer.inWords(this.#draw(() => this.#hasModel, action));
  }

  get #isMounted() {
    return this.#mounted?.aborted === false;
  }

  /**
   * @template T
   * @param {() => boolean} isLoaded
   * @param {() => T | Promise<T>} [action]
   */
  async #draw(isLoaded, action) {
    if (!this.#isMounted) {
      // A script may set an element up first and insert it next.
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.#throwIfStopped();
    this.#holds++;
    try {
      this.#started = true;
      this.#update();
      this.#throwIfStopped();
      await this.#waiters.until(isLoaded);
      if (this.surface) {
        this.surface.refresh();
      } else {
        // It is waiting its turn, and its last picture went with its context.
        this.change([]);
      }
      await this.#settled();
      return /** @type {T} */ (await action?.());
    } finally {
      this.#holds--;
      this.#update();
    }
  }

  async #firstFrame() {
    this.#hasDrawn = false;
    await this.#waiters.until(() => this.#hasModel);
    await this.#settled();
    this.#hasDrawn = true;
  }

  #settled() {
    this.#throwIfStopped();
    return this.session?.settled();
  }

  #throwIfStopped() {
    if (this.#failure || !this.#isMounted) {
      throw this.#failure ?? new Failure('closed');
    }
  }

  // The reader pressed the button on the stage: to start, or to try again.
  #proceed() {
    this.#started = true;
    this.#keeper.drop();
    this.#recover();
    this.#update();
  }

  // Brings the session and the context in line with where the element is.
  #update() {
    // Waiting for `ready` alone is no reason to draw out of sight.
    const asked = this.#holds > 0 || (this.#hasDrawn && Boolean(this.session?.isAwaited));
    const wanted = this.#near || asked;
    if (!wanted) {
      this.#keeper.dropSoon();
    }
    if (!this.#isMounted || this.#failure || this.#loading) {
      return;
    }
    if (!this.session && !this.#started && this.#backlog.peek('start') === 'click') {
      this.#view.stage.offerStart();
    } else if (wanted && this.session) {
      this.#keeper.keep(this.session, Boolean(this.state?.values.aa), this.#near);
    } else if (wanted) {
      this.#load();
    }
  }

  async #load() {
    const loading = new AbortController();
    this.#loading = loading;
    this.#view.stage.showLoading(null);
    const outcome = await loadRuntime((share) => this.#view.stage.showLoading(share), loading.signal).catch((thrown) =>
      asFailure(thrown, 'panic'),
    );
    if (loading.signal.aborted) {
      return;
    }
    loading.abort();
    this.#loading = undefined;
    if (outcome instanceof Failure) {
      this.#fail(outcome);
    } else {
      this.#openSession(outcome);
    }
  }

  /** @param {import('./runtime.js').Call} call */
  async #openSession(call) {
    const session = new Session(call, {
      onState: (state) => this.#onState(state),
      onFrame: () => this.#view.frameFinished(),
      onWaiting: () => this.#update(),
      onPanic: (failure) => {
        this.#fail(failure);
        this.#closeSession();
      },
    });
    this.session = session;
    this.keys ??= session.ask('keys');
    for (const changes of this.keys ? this.#backlog.take(this.keys) : []) {
      session.ask('set', changes, false);
    }
    this.follow();
    if (this.session === session) {
      const attached = this.models.attach(session);
      this.#waiters.check();
      await attached;
      this.#hasModel ||= this.session === session;
      this.#waiters.check();
    }
  }

  // The settings wait for the next session, so the element comes back as it was.
  #closeSession() {
    const { session } = this;
    if (session) {
      this.session = undefined;
      this.#hasModel = false;
      this.#defaults = '';
      this.#backlog.add(this.state?.link ?? []);
      this.#keeper.drop();
      this.models.detach();
      session.close();
      this.#view.disconnect();
    }
  }

  /** @param {import('./types.js').State} state */
  #onState(state) {
    const hadFailed = Boolean(this.state?.failure);
    this.state = state;
    if (state.failure && !hadFailed) {
      this.#fail(new Failure(state.failure.code, state.failure.args));
    } else if (hadFailed && !state.failure) {
      this.#recover();
    }
    if (this.session) {
      this.#view.show(this.session, this.state, () => this.follow());
    }
    this.#update();
    // Any of the calls above may have brought a newer state.
    this.#announcer.settings(this.state);
  }

  /** @param {Failure} failure */
  #fail(failure) {
    if (this.#isMounted && this.#failure?.code !== failure.code) {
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
      this.#view.stage.showLoading(null);
      this.ready = this.#announcer.inWords(this.#firstFrame());
    }
  }
}
