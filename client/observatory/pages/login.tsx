import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { linkTo, replaceAddress } from '../address.ts';
import { logIn, refusal } from '../api.ts';

/** Logs in, or with the secret of a setup link creates the operator's account. */
export function LoginPage({ secret }: { secret: string | null }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const submit = async (form: HTMLFormElement): Promise<void> => {
    const fields = new FormData(form);
    setBusy(true);
    const admitted = await logIn(String(fields.get('account')), String(fields.get('password')), secret);
    setBusy(false);
    if (admitted && secret !== null) replaceAddress(linkTo('map'));
  };
  return (
    <form
      class="panel entrance"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <h1>Observatory</h1>
      <p class="dim">
        {secret === null
          ? "Log in with a game master's account."
          : "Choose the operator's account. It works in the game too. This link works once."}
      </p>
      <label>
        Account
        <input name="account" autocomplete="username" maxLength={40} required />
      </label>
      <label>
        Password
        <input
          name="password"
          type="password"
          autocomplete={secret === null ? 'current-password' : 'new-password'}
          maxLength={200}
          required
        />
      </label>
      <p class="bad" role="alert">
        {refusal.value}
      </p>
      <button type="submit" class="primary" disabled={busy}>
        {secret === null ? 'Log in' : 'Create the account'}
      </button>
      {secret !== null && <a href={linkTo('map')}>I have an account</a>}
    </form>
  );
}
