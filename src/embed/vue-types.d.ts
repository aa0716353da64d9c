import type { ArcadeEvents, ArcadeOptions } from './types.ts';

type Listeners = {
  [
    Name in keyof ArcadeEvents as Name extends `arcade-${infer Rest}`
      ? `onArcade${Capitalize<Rest>}`
      : never
  ]?: (event: CustomEvent<ArcadeEvents[Name]>) => void;
};

type Common = Partial<Record<'id' | 'class' | 'style' | 'key' | 'ref', unknown>>;

// In a declaration file this is no error where Vue is not installed.
declare module 'vue' {
  interface GlobalComponents {
    'grid-arcade': new () => {
      $props: ArcadeOptions & Listeners & Common;
    };
  }
}
