import type { JSX } from 'preact';
import type { Session } from '../session/session.ts';
import { TEXT } from '../text/text.ts';
import { Form } from './form.tsx';

interface Props {
  session: Session;
  account: string;
  onEnd: (changed: boolean) => void;
}

function PasswordField(props: { name: string; label: string; autocomplete: string }): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <input name={props.name} type="password" required maxLength={200} autocomplete={props.autocomplete} />
    </label>
  );
}

export function PasswordForm({ session, account, onEnd }: Props): JSX.Element {
  const submit = async (field: (name: string) => string): Promise<void> => {
    if (field('replacement') !== field('repeated')) session.problem.value = TEXT.entry.passwordsDiffer;
    else if (await session.changePassword(field('password'), field('replacement'))) onEnd(true);
  };
  return (
    <>
      <Form class="account" action={TEXT.entry.changePassword} problem={session.problem.value} onSubmit={submit}>
        {/* Tells a password manager which of its entries to change. */}
        <input name="account" value={account} autocomplete="username" readOnly hidden />
        <PasswordField name="password" label={TEXT.entry.currentPassword} autocomplete="current-password" />
        <PasswordField name="replacement" label={TEXT.entry.newPassword} autocomplete="new-password" />
        <PasswordField name="repeated" label={TEXT.entry.repeatedPassword} autocomplete="new-password" />
      </Form>
      <p class="aside">
        <button type="button" class="link" onClick={() => onEnd(false)}>
          {TEXT.entry.back}
        </button>
      </p>
    </>
  );
}
