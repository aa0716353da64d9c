import { addLanguage } from './add-language.ts';
import { attributeOf, isFlag, isOn, OPTION_NAMES, type OptionName } from './option-names.ts';
import type { ArcadeHandle, ArcadeOptions, ArcadeStatus, RunSummary } from './types.ts';

const TAG = 'grid-arcade';

/** In place of a private field, which an old browser could read only with bulky helpers. */
const DRIVER = Symbol();

/** What is behind one element: an arcade, or something that stands in for it. */
export interface Driver extends ArcadeHandle {
  connect(): void;
  disconnect(): void;
  optionsChanged(): void;
}

const nothing = (): void => undefined;

/** What the element answers while there is no arcade behind it. */
export const IDLE: Driver = {
  status: 'menu',
  summary: null,
  start: nothing,
  pause: nothing,
  resume: nothing,
  focus: nothing,
  toText: () => '',
  exportRun: () => '',
  connect: nothing,
  disconnect: nothing,
  optionsChanged: nothing,
};

/** Hands the element over to another driver. */
export type Handover = (next: Driver) => void;

/** Defines `<grid-arcade>`, unless there is no DOM or another copy of the script already has. */
export function defineElement(drive: (element: HTMLElement, handOver: Handover) => Driver): void {
  if (typeof customElements === 'undefined' || customElements.get(TAG)) return;

  class GridArcade extends HTMLElement implements ArcadeHandle {
    static readonly observedAttributes = OPTION_NAMES;
    static readonly addLanguage = addLanguage;

    [DRIVER]: Driver = drive(this, (next) => (this[DRIVER] = next));

    connectedCallback(): void {
      // Properties that a framework set before the element was defined hide the real ones.
      for (const name of OPTION_NAMES.filter((it) => Object.keys(this).includes(it))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      if (this.isConnected) this[DRIVER].connect();
    }

    disconnectedCallback(): void {
      this[DRIVER].disconnect();
    }

    attributeChangedCallback(): void {
      this[DRIVER].optionsChanged();
    }

    get status(): ArcadeStatus {
      return this[DRIVER].status;
    }

    get summary(): RunSummary | null {
      return this[DRIVER].summary;
    }

    start(): void {
      this[DRIVER].start();
    }

    pause(): void {
      this[DRIVER].pause();
    }

    resume(): void {
      this[DRIVER].resume();
    }

    override focus(options?: FocusOptions): void {
      this[DRIVER].focus(options);
    }

    override blur(): void {
      (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
    }

    toText(): string {
      return this[DRIVER].toText();
    }

    exportRun(): string {
      return this[DRIVER].exportRun();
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
      if (isFlag(name)) return isOn(value);
      return value ?? (name === 'lang' ? '' : undefined);
    },
    set(this: HTMLElement, given: ArcadeOptions[OptionName] | null) {
      const value = attributeOf(given);
      if (value === null) this.removeAttribute(name);
      else this.setAttribute(name, value);
    },
  });
}
