import { Fragment, type ReactNode } from 'react';

/** Short facts in a line. Each is set apart, so that a user's text cannot turn its neighbours round. */
export function Dotted({ parts }: { parts: readonly ReactNode[] }): ReactNode {
  return parts.filter(Boolean).map((part, i) => (
    <Fragment key={i}>
      {i > 0 && ' · '}
      <bdi>{part}</bdi>
    </Fragment>
  ));
}

/** Labelled figures side by side. One with no value is left out. */
export function Facts({ facts }: { facts: readonly (readonly [string, ReactNode])[] }): ReactNode {
  return (
    <dl className="flex flex-wrap justify-center gap-x-6 gap-y-1 text-center">
      {facts.map(
        ([label, value]) =>
          (value ?? false) !== false && (
            <div key={label}>
              <dt className="text-soft text-sm">{label} </dt>
              <dd className="text-lg leading-tight font-bold select-text">
                <bdi translate={typeof value === 'number' ? 'no' : undefined}>{value}</bdi>
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
