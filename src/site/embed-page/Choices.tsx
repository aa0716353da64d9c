import { useId, type ReactNode } from 'react';

interface Props<Value> {
  readonly legend: string;
  readonly choices: readonly { value: Value; label: string; lang?: string }[];
  readonly chosen: Value;
  readonly onChoose: (value: Value) => void;
}

export function Choices<Value>({ legend, choices, chosen, onChoose }: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-bold">{legend}</legend>
      <div className="flex flex-wrap gap-2">
        {choices.map(({ value, label, lang }, i) => (
          <label key={i} lang={lang} className="pick flex-auto justify-center">
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
