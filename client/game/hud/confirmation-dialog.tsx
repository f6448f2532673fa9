import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Confirmations, PendingConfirmation } from '../actions/confirmations.ts';
import { useSteady } from '../input/steady.ts';
import { TEXT } from '../text/text.ts';

/** No double click passes it: yes wakes only after a moment, and the focus starts on Cancel. */
function Dialog({ text, action, answer }: PendingConfirmation): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const isRead = useSteady(text, '');
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const reply = (yes: boolean): void => {
    // Closing it hands the focus back.
    dialog.current?.close();
    answer(yes);
  };
  return (
    <dialog
      ref={dialog}
      class="panel confirmation"
      role="alertdialog"
      aria-label={TEXT.confirm.title}
      aria-describedby="confirmation"
      onCancel={() => reply(false)}
      onKeyDown={(event) => event.key.startsWith('Arrow') || event.stopPropagation()}
    >
      <p id="confirmation">{text}</p>
      <p class="buttons">
        <button type="button" onClick={({ detail }) => detail > 1 || reply(false)}>
          {TEXT.confirm.cancel}
        </button>
        <button type="button" class="bad" disabled={!isRead} onClick={() => reply(true)}>
          {action}
        </button>
      </p>
    </dialog>
  );
}

export function ConfirmationDialog({ confirmations }: { confirmations: Confirmations }): JSX.Element | null {
  const confirmation = confirmations.pending.value;
  return confirmation && <Dialog key={confirmation.text} {...confirmation} />;
}
