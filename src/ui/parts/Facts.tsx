import type { ReactNode } from 'react';

/** Labelled figures side by side. One with no value is left out. */
export function Facts({ facts }: { facts: readonly (readonly [string, ReactNode])[] }): ReactNode {
  return (
    <dl className="flex flex-wrap justify-center gap-x-6 gap-y-1 text-center">
      {facts.map(
        ([label, value]) =>
          (value ?? false) !== false && (
            <div key={label}>
              <dt className="text-soft text-sm">{label} </dt>
              <dd className="text-lg font-bold select-text">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
