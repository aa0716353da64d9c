import { useLayoutEffect, useRef, type ReactNode } from 'react';

/** Less than this below the edge is only padding. */
const SLACK_PX = 12;

/** Scrolls when its content is too tall, and shows that there is more, since a phone has no scroll bar. */
export function Scrolling({
  className,
  label,
  children,
}: {
  className: string;
  /** Makes it a stop for the keyboard, for text with no controls in it. */
  label?: string;
  children: ReactNode;
}): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const area = ref.current;
    // Test DOMs, such as jsdom, lay nothing out.
    if (!area || typeof ResizeObserver === 'undefined') return;
    const mark = (): void => {
      const below = area.scrollHeight - area.clientHeight - area.scrollTop;
      area.parentElement?.toggleAttribute('data-more', below > SLACK_PX);
    };
    const observer = new ResizeObserver(mark);
    for (const part of [area, ...area.children]) observer.observe(part);
    area.addEventListener('scroll', mark);
    return () => {
      observer.disconnect();
      area.removeEventListener('scroll', mark);
    };
  });
  const stop = label && { role: 'group', 'aria-label': label, tabIndex: 0, 'data-scrolls': '' };
  return (
    <div className="scrolling">
      <div
        ref={ref}
        data-scrolling
        {...stop}
        className={`min-h-0 flex-auto overflow-auto ${className}`}
      >
        {children}
      </div>
    </div>
  );
}
