import type { ReactNode } from 'react';
import { useLanguage } from '../hooks.ts';
import { Icon } from './Icon.tsx';

export function Stars({ count }: { count: number }): ReactNode {
  return (
    <span role="img" aria-label={useLanguage().say.stars(count)} className="inline-flex flex-none">
      {[1, 2, 3].map((star) => (
        <Icon
          key={star}
          name="star"
          className={`size-[1.2em] stroke-2 ${star <= count ? 'text-accent fill-current!' : 'text-soft'}`}
        />
      ))}
    </span>
  );
}
