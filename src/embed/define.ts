import { createApp, type App } from '../app/app.ts';
import type { Options, Site } from '../app/options.ts';
import { statusIn } from '../app/status.ts';
import { cardsIn, type Catalog } from '../catalog/catalog.ts';
import { writeRun } from '../run/format.ts';
import { boardText, type Run } from '../run/run.ts';
import { summaryOf } from '../run/summary.ts';
import { attributeOf, OPTION_NAMES, type OptionName } from './option-names.ts';
import { readOptions } from './options.ts';
import type {
  ArcadeHandle,
  ArcadeOptions,
  ArcadeStatus,
  ArcadeStatusDetail,
  RunSummary,
} from './types.ts';
import { openView, type View } from './view.tsx';

const TAG = 'grid-arcade';

/** On its own site the arcade plays its music from the start. */
const SITE_DEFAULTS = { music: 0.5 };

/** Defines `<grid-arcade>`, unless there is no DOM or another copy of the script already has. */
export function defineArcade(catalog: Catalog, site: Site | null = null): void {
  if (typeof customElements === 'undefined' || customElements.get(TAG)) return;

  class GridArcade extends HTMLElement implements ArcadeHandle {
    static readonly observedAttributes = OPTION_NAMES;

    #app: App | null = null;
    #view: View | null = null;
    #isStale = false;
    #announced = { status: 'menu', watching: false };
    readonly #warnings = new Set<string>();
    /** Watches the level text inside, which the parser adds late, and the page's language. */
    readonly #observer = new MutationObserver(() => this.attributeChangedCallback());

    connectedCallback(): void {
      // Properties that a framework set before the element was defined hide the real ones.
      for (const name of OPTION_NAMES.filter((it) => Object.hasOwn(this, it))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      if (!this.isConnected) return;
      if (this.#view?.page !== this.ownerDocument) this.#open();
      this.#observer.observe(this, { childList: true, characterData: true, subtree: true });
      this.#observer.observe(this.ownerDocument.documentElement, {
        attributeFilter: ['lang'],
        subtree: true,
      });
      this.attributeChangedCallback();
    }

    disconnectedCallback(): void {
      // A move takes the focus away without a word, and with it the release of any key.
      if (this.#view?.focus.hasKeyboard()) this.#app?.send({ type: 'pageHidden' });
      // It is a removal only if the element is not put back at once.
      queueMicrotask(() => {
        if (!this.isConnected) this.#close();
      });
    }

    attributeChangedCallback(): void {
      // Several options often change together, and only the last mix has to make sense.
      this.#isStale = true;
      queueMicrotask(() => this.#current());
    }

    get status(): ArcadeStatus {
      const state = this.#current()?.state();
      return state ? statusIn(state) : 'menu';
    }

    get summary(): RunSummary | null {
      const run = this.#run();
      return run ? summaryOf(run, this.status) : null;
    }

    start(): void {
      if (this.#view && this.#app?.state().matches('crashed')) this.#rebuild();
      this.#current()?.send({ type: 'start' });
    }

    pause(): void {
      this.#current()?.send({ type: 'pause' });
    }

    resume(): void {
      this.#current()?.send({ type: 'resume' });
    }

    override focus(options?: FocusOptions): void {
      this.#current();
      this.#view?.focus.take(options);
    }

    override blur(): void {
      (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
    }

    toText(): string {
      const run = this.#run();
      return run ? boardText(run) : '';
    }

    exportRun(): string {
      const run = this.#run();
      return run ? writeRun(run) : '';
    }

    #options(): Options {
      this.#isStale = false;
      return readOptions(this, cardsIn(catalog), site?.ownsPage ? SITE_DEFAULTS : {}, (message) => {
        if (!this.#warnings.has(message)) console.warn(message);
        this.#warnings.add(message);
      });
    }

    /** The app, with every option that has been set so far. */
    #current(): App | null {
      const isStale = this.#isStale || this.#observer.takeRecords().length > 0;
      if (isStale && this.#view) this.#app?.configure(this.#options());
      return this.#app;
    }

    #open(): void {
      this.#close();
      const app = (this.#app ??= this.#build());
      this.#view = openView(
        this.shadowRoot ?? this.attachShadow({ mode: 'open' }),
        app,
        site,
        () => {
          this.#rebuild();
          this.focus();
        },
      );
    }

    #run(): Run | null {
      return this.#current()?.state().context.run ?? null;
    }

    /** After a crash nothing in the old app can be trusted. */
    #rebuild(): void {
      this.#close();
      this.#app = null;
      this.connectedCallback();
      this.#announce();
    }

    #build(): App {
      // A replay is left for the first `configure`, when the host has had time to listen.
      const app = createApp(catalog, { ...this.#options(), replay: null });
      app.subscribe(() => this.#announce());
      return app;
    }

    #close(): void {
      const view = this.#view;
      this.#view = null;
      this.#observer.disconnect();
      view?.close();
    }

    #announce(): void {
      const { status } = this;
      const watching = Boolean(this.#app?.state().context.replay);
      if (status === this.#announced.status && watching === this.#announced.watching) return;
      this.#announced = { status, watching };
      const detail: ArcadeStatusDetail = { status, summary: this.summary, watching };
      this.dispatchEvent(
        new CustomEvent('arcade-status', { detail, bubbles: true, composed: true }),
      );
    }
  }

  for (const name of OPTION_NAMES) reflect(GridArcade.prototype, name);
  customElements.define(TAG, GridArcade);
}

/** Gives an option a property too, which is how Vue, React 19 and others set it. */
function reflect(prototype: HTMLElement, name: OptionName): void {
  Object.defineProperty(prototype, name, {
    configurable: true,
    get(this: HTMLElement) {
      const value = this.getAttribute(name);
      if (name === 'muted') return value !== null && value.trim().toLowerCase() !== 'false';
      return value ?? (name === 'lang' ? '' : undefined);
    },
    set(this: HTMLElement, given: ArcadeOptions[OptionName] | null) {
      const value = attributeOf(given);
      if (value === null) this.removeAttribute(name);
      else this.setAttribute(name, value);
    },
  });
}
