// One element's life on the page: loading, showing, sleeping and failing.
import { applyStyles } from './assets.js';
import { asFailure, Failure } from './failure.js';
import { languageOf, readPreferences, watchPreferences } from './host.js';
import { Models } from './model/models.js';
import { loadRuntime } from './runtime.js';
import { Session } from './session.js';
import { Surface } from './surface.js';
import { View } from './view/view.js';

// How near the viewport an embed has to be to load and to hold a context.
const NEAR = '200px';

export class Presenter {
  /** @type {Session | undefined} */
  session;
  /** @type {Surface | undefined} */
  surface;
  /** @type {import('./types.js').State | undefined} */
  state;
  models;

  #lab;
  #view;
  #ready = deferred();
  #loaded = deferred();
  /** @type {AbortController | undefined} defined while the element is in a document */
  #mounted;
  /** @type {import('./types.js').Change[][]} batches that wait for a session */
  #pending = [];
  /** @type {string[] | undefined} */
  #keys;
  /** @type {Failure | undefined} */
  #failure;
  #loading = false;
  #near = false;
  #started = false;
  #defaults = '';

  /**
   * @param {import('./element.js').InstancingLab} lab
   * @param {ShadowRoot} root
   */
  constructor(lab, root) {
    this.#lab = lab;
    applyStyles(root);
    this.#view = new View(root, lab, () => this.#proceed());
    this.models = new Models(lab, {
      text: () => this.#view.text,
      picture: () => this.withPicture(() => {}),
      onError: (code, message) => this.#emit('lab-error', { code, message }),
    });
  }

  get ready() {
    return this.#ready.promise;
  }

  mount() {
    if (!this.#mounted) {
      this.#mounted = new AbortController();
      const { signal } = this.#mounted;
      watchPreferences(this.#lab, () => this.#follow(), signal);
      const observer = new IntersectionObserver(
        (entries) => {
          this.#near = entries[entries.length - 1].isIntersecting;
          this.#update();
        },
        { rootMargin: NEAR },
      );
      observer.observe(this.#lab);
      signal.addEventListener('abort', () => observer.disconnect());
    }
    this.#follow();
  }

  unmount() {
    this.#mounted?.abort();
    this.#mounted = undefined;
    this.#near = false;
    this.#loading = false;
    this.#failure = undefined;
    this.#closeSession();
  }

  /** @param {string} name */
  isKey(name) {
    return this.#keys?.includes(name) ?? true;
  }

  /** @param {import('./types.js').Change[]} changes */
  change(changes) {
    if (this.session) {
      this.session.tell('set', changes, false);
    } else {
      this.#pending.push(changes);
      this.#follow();
    }
  }

  /**
   * Runs an action once everything asked for so far is on screen.
   * @template T
   * @param {() => T} action
   * @returns {Promise<T>} rejects with the message shown
   */
  withPicture(action) {
    const run = async () => {
      if (!this.session) {
        await this.#loaded.promise;
      }
      if (this.#failure) {
        throw this.#failure;
      }
      this.surface?.refresh();
      await this.session?.settled();
      return action();
    };
    const promise = run().catch((thrown) => {
      throw thrown instanceof Failure ? this.#errorOf(thrown) : thrown;
    });
    // The message is on the page already, so a caller may ignore the promise.
    promise.catch(() => {});
    return promise;
  }

  /**
   * A setting as given, for the few that shape the page before Go can read them.
   * @param {string} key
   */
  #peek(key) {
    if (this.session && this.state) {
      return String(this.state.values[key]);
    }
    const change = this.#pending.flat().findLast(([name]) => name.trim().toLowerCase() === key);
    return change?.[1]?.trim().toLowerCase() ?? '';
  }

  // Passes the host's preferences to the player, and the result to the view.
  #follow() {
    if (!this.#mounted) {
      return;
    }
    const preferences = readPreferences(this.#lab);
    const ui = this.#lab.hasAttribute('standalone') ? 'full' : 'compact';
    const defaults = [
      ['lang', preferences.lang],
      ...(ui === 'full' ? [] : [['ui', ui]]),
      ...(preferences.reducedMotion ? [['rotate', 'off']] : []),
    ];
    if (this.session && defaults.join() !== this.#defaults) {
      this.#defaults = defaults.join();
      this.session.tell('defaults', defaults);
    }
    const [lang, theme, layout] = ['lang', 'theme', 'ui'].map((key) => this.#peek(key));
    this.#view.setLook({
      lang: /^(zh|en)/.test(lang) ? languageOf(lang) : preferences.lang,
      dark: theme === 'dark' || (theme !== 'light' && preferences.dark),
      ui: ['full', 'compact', 'canvas'].includes(layout) ? layout : ui,
    });
  }

  // The reader pressed the button on the stage: to start, or to try again.
  #proceed() {
    this.#started = true;
    if (this.#failure) {
      this.#recover();
      this.#dropSurface();
    }
    this.#update();
  }

  // Brings the session and the surface in line with where the element is.
  #update() {
    if (!this.#mounted || this.#failure) {
      return;
    }
    if (!this.session) {
      if (this.#peek('start') === 'click' && !this.#started) {
        this.#view.stage.offerStart();
      } else if (this.#near && !this.#loading) {
        this.#load(this.#mounted.signal);
      }
      return;
    }
    const wanted = this.#near || this.session.isAwaited;
    const antialias = Boolean(this.state?.values.aa);
    if (!wanted || this.surface?.antialias !== antialias) {
      // An action waiting on this very frame still needs the canvas.
      if (wanted) {
        this.#dropSurface();
      } else {
        setTimeout(() => this.#near || this.session?.isAwaited || this.#dropSurface());
      }
    }
    if (wanted && !this.surface && this.state) {
      this.#makeSurface(this.session, antialias);
    }
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    this.#loading = true;
    this.#view.stage.showLoading(null);
    try {
      const call = await loadRuntime((share) => this.session || this.#view.stage.showLoading(share), signal);
      if (!signal.aborted) {
        this.#loading = false;
        this.#openSession(call);
      }
    } catch (thrown) {
      if (!signal.aborted) {
        this.#loading = false;
        this.#fail(asFailure(thrown, 'panic'));
      }
    }
  }

  /** @param {import('./runtime.js').Call} call */
  #openSession(call) {
    const session = new Session(call, {
      onState: (state) => this.#onState(state),
      onFrame: () => this.#view.frameFinished(),
      onWaiting: () => this.#update(),
      onPanic: (failure) => {
        this.#fail(failure);
        this.#closeSession();
      },
    });
    this.#keys ??= session.ask('keys');
    // One batch, so that the notes about all of it stay visible together.
    session.ask('set', this.#pending.splice(0).flat(), false);
    this.session = session;
    this.#follow();
    this.#loaded.resolve();
    this.models.attach(session).then(() => this.#awaitFirstFrame());
  }

  #awaitFirstFrame() {
    this.session?.settled().then(this.#ready.resolve, () => {});
  }

  // The settings wait for the next session, so the element comes back as it was.
  #closeSession() {
    const { session } = this;
    if (session) {
      this.#pending.unshift(this.state?.link ?? []);
      this.#dropSurface();
      this.session = undefined;
      this.#defaults = '';
      this.models.detach();
      session.close();
      this.#view.disconnect();
      if (!this.#failure) {
        this.#loaded = deferred();
      }
    }
  }

  /**
   * @param {Session} session
   * @param {boolean} antialias
   */
  #makeSurface(session, antialias) {
    try {
      this.surface = new Surface(this.#view.stage.picture, session, antialias, {
        onLost: () => this.#view.stage.showRestoring(),
        onRestored: () => this.#recover(),
        onFailure: (failure) => this.#fail(failure),
      });
    } catch (thrown) {
      this.#fail(asFailure(thrown, 'noWebGL2'));
      return;
    }
    this.surface.attach();
  }

  #dropSurface() {
    const { surface } = this;
    this.surface = undefined;
    surface?.dispose();
  }

  /** @param {import('./types.js').State} state */
  #onState(state) {
    const before = this.state;
    this.state = state;
    const changed = JSON.stringify([before?.link, before?.values.count, before?.values.lang, before?.values.rotate]);
    if (state.failure) {
      this.#fail(new Failure(state.failure.code, state.failure.args));
    } else if (before?.failure) {
      this.#recover();
    }
    if (this.session) {
      this.#view.show(this.session, state, () => this.#follow());
    }
    this.#update();
    if (changed !== JSON.stringify([state.link, state.values.count, state.values.lang, state.values.rotate])) {
      this.#emit('lab-change', { values: { ...state.values } });
    }
  }

  /** @param {Failure} failure */
  #fail(failure) {
    if (this.#failure?.code === failure.code) {
      return;
    }
    this.#failure = failure;
    this.#view.stage.showFailure(failure);
    this.session?.rejectWaiting(failure);
    const error = this.#errorOf(failure);
    this.#loaded.resolve();
    this.#ready.reject(error);
    this.#emit('lab-error', { code: failure.code, message: error.message });
  }

  #recover() {
    if (this.#failure) {
      this.#failure = undefined;
      this.#ready = deferred();
      this.#view.stage.showLoading(null);
      if (!this.session) {
        this.#loaded = deferred();
      }
      queueMicrotask(() => this.#awaitFirstFrame());
    }
  }

  /** @param {Failure} failure */
  #errorOf(failure) {
    return new Error(this.#view.text(`failure.${failure.code}`, failure.args));
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.#lab.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/** @returns {{ promise: Promise<void>, resolve: () => void, reject: (error: Error) => void }} */
function deferred() {
  /** @type {any} */
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  parts.promise.catch(() => {});
  return parts;
}
