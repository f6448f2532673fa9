import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  class: string;
  action: string;
  problem: string | null;
  /** Gets the text of the form's fields by their names. */
  onSubmit: (field: (name: string) => string) => Promise<unknown>;
  children: ComponentChildren;
}

/** It cannot be sent again while the server's answer is awaited. */
export function Form(props: Props): JSX.Element {
  const [busy, setBusy] = useState(false);
  const submit = async (form: HTMLFormElement): Promise<void> => {
    const fields = new FormData(form);
    setBusy(true);
    await props.onSubmit((name) => String(fields.get(name) ?? ''));
    setBusy(false);
  };
  return (
    <form
      class={`panel ${props.class}`}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {props.children}
      <Problem text={props.problem} />
      <button type="submit" class="primary" disabled={busy}>
        {props.action}
      </button>
    </form>
  );
}

export function Problem({ text }: { text: string | null }): JSX.Element | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
