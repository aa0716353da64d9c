import { useId, useRef, useState, type ReactNode } from 'react';

interface Props {
  readonly label: string;
  /** What it takes. */
  readonly hint?: string;
  readonly value: string;
  /** One visit to the field is one gesture. */
  readonly onChange: (value: string, gesture: object) => void;
}

/** A line of the draft as a field. The draft tidies it, so what is being typed is kept here. */
export function Field({ label, hint, value, onChange }: Props): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  const visit = useRef({});
  return (
    <div className="flex flex-col text-sm">
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="text-soft">
          {hint}
        </p>
      )}
      <input
        id={id}
        dir="auto"
        autoComplete="off"
        autoCapitalize={hint ? 'off' : undefined}
        aria-describedby={hint && `${id}-hint`}
        className="entry text-[16px]"
        value={typed.trim() === value.trim() ? typed : value}
        onFocus={() => (visit.current = {})}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(target.value, visit.current);
        }}
      />
    </div>
  );
}
