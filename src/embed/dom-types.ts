import type { ArcadeHandle, ArcadeOptions, ArcadeStatusDetail } from './types.ts';

export type ArcadeStatusEvent = CustomEvent<ArcadeStatusDetail>;

/** `<grid-arcade>`. Each option is a property as well as an attribute. */
export interface GridArcadeElement
  extends HTMLElement, Omit<ArcadeOptions, 'lang'>, Omit<ArcadeHandle, 'focus'> {}

declare global {
  interface HTMLElementTagNameMap {
    'grid-arcade': GridArcadeElement;
  }

  interface GlobalEventHandlersEventMap {
    'arcade-status': ArcadeStatusEvent;
  }
}
