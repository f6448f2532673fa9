import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../session/session.ts';
import { TEXT } from '../text/text.ts';
import { Form } from './form.tsx';

export function AccountForm({ session, takesAccounts }: { session: Session; takesAccounts: boolean }): JSX.Element {
  const [wantsNew, setWantsNew] = useState(!session.isReturning && session.problem.value === null);
  const isNew = wantsNew && takesAccounts;
  const submit = (field: (name: string) => string): Promise<boolean> => {
    const credentials = [field('account').trim(), field('password')] as const;
    return isNew ? session.register(...credentials) : session.logIn(...credentials);
  };
  return (
    <>
      <Form
        class="account"
        action={isNew ? TEXT.entry.register : TEXT.entry.logIn}
        problem={session.problem.value}
        onSubmit={submit}
      >
        <label class="field">
          {TEXT.entry.account}
          <input name="account" required maxLength={40} autocomplete="username" autocapitalize="off" />
        </label>
        <label class="field">
          {TEXT.entry.password}
          <input
            name="password"
            type="password"
            required
            maxLength={200}
            autocomplete={isNew ? 'new-password' : 'current-password'}
          />
        </label>
      </Form>
      <p class="aside">
        {takesAccounts ? (
          <button type="button" class="link" onClick={() => setWantsNew(!isNew)}>
            {isNew ? TEXT.entry.haveAccount : TEXT.entry.newHere}
          </button>
        ) : (
          TEXT.entry.registrationClosed
        )}
      </p>
    </>
  );
}
