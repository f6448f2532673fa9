import type { ComponentChildren, JSX } from 'preact';
import type { Table } from '../../../src/content/content.ts';

interface Props<Option> {
  legend: string;
  name: string;
  options: Table<Option>;
  chosen: string;
  onChoose: (id: string) => void;
  emblem: (option: Option) => ComponentChildren;
}

/** A row of radio buttons that look like cards, over the description of the chosen one. */
export function Choices<Option extends { id: string; name: string; description: string }>(
  props: Props<Option>,
): JSX.Element {
  return (
    <fieldset class={`choices ${props.name}`}>
      <legend>{props.legend}</legend>
      <div>
        {[...props.options.values()].map((option) => (
          <label key={option.id}>
            <input
              type="radio"
              name={props.name}
              value={option.id}
              checked={option.id === props.chosen}
              onChange={() => props.onChoose(option.id)}
            />
            {props.emblem(option)}
            <strong>{option.name}</strong>
          </label>
        ))}
      </div>
      <p aria-live="polite">{props.options.get(props.chosen)?.description}</p>
    </fieldset>
  );
}
