'use client';

// The entry `grid-arcade`: the element as a React component.

import {
  forwardRef,
  useImperativeHandle,
  useInsertionEffect,
  useMemo,
  useRef,
  type CSSProperties,
  type ForwardRefExoticComponent,
  type ReactNode,
  type RefAttributes,
} from 'react';
import type { ArcadeStatusEvent, GridArcadeElement } from './dom-types.ts';
import './element.ts';
import { attributeOf, OPTION_NAMES } from './option-names.ts';
import type { ArcadeHandle, ArcadeOptions, ArcadeStatusDetail } from './types.ts';

export type * from './element.ts';

export interface ArcadeProps extends ArcadeOptions {
  /** Called on every change of status. */
  onStatus?: (detail: ArcadeStatusDetail) => void;
  id?: string;
  className?: string;
  style?: CSSProperties;
}

/**
 * Holds the arcade's place until the script has run: 16:9, and at least 480 px high. It is sized by
 * attributes because a strict content security policy refuses a `style` from the server.
 */
const PLACEHOLDER = (
  <table role="presentation" width="100%" cellPadding={0} cellSpacing={0}>
    <tbody>
      <tr>
        <td height={480}>
          <svg viewBox="0 0 16 9" width="100%" display="block" aria-hidden />
        </td>
      </tr>
    </tbody>
  </table>
);

export const Arcade: ForwardRefExoticComponent<ArcadeProps & RefAttributes<ArcadeHandle>> =
  forwardRef<ArcadeHandle, ArcadeProps>(function Arcade(props, ref): ReactNode {
    const { onStatus, id, className, style } = props;
    const element = useRef<GridArcadeElement | null>(null);
    const handler = useRef(onStatus);
    // The earliest effect there is, so that a parent's own effects already reach the new handler.
    useInsertionEffect(() => {
      handler.current = onStatus;
    });
    const attach = useMemo(() => {
      const relay = ({ detail }: ArcadeStatusEvent): void => handler.current?.(detail);
      return (node: GridArcadeElement | null): void => {
        element.current?.removeEventListener('arcade-status', relay);
        element.current = node;
        node?.addEventListener('arcade-status', relay);
      };
    }, []);
    useImperativeHandle(ref, () => element.current as GridArcadeElement, []);

    const options = Object.fromEntries(
      OPTION_NAMES.map((name) => [name, attributeOf(props[name]) ?? undefined]),
    );
    return (
      <grid-arcade ref={attach} id={id} class={className} style={style} {...options}>
        {PLACEHOLDER}
      </grid-arcade>
    );
  });
