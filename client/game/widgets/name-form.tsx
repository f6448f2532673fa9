import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

const LONGEST_NAME = 20;

interface Props {
  label: string;
  action: string;
  /** Resolves to whether the name was accepted, which empties the field. */
  onSubmit: (name: string) => Promise<boolean>;
}

export function NameForm({ label, action, onSubmit }: Props): JSX.Element {
  const [name, setName] = useState('');
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await onSubmit(name.trim())) setName('');
  };
  return (
    <form class="ask" onSubmit={submit}>
      <input
        aria-label={label}
        placeholder={label}
        maxLength={LONGEST_NAME}
        autocomplete="off"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" disabled={name.trim() === ''}>
        {action}
      </button>
    </form>
  );
}
