import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SpriteBaker } from '../../art/sprite-baker.ts';
import type { Account, Session } from '../session/session.ts';
import { TEXT } from '../text/text.ts';
import { Credits } from '../widgets/credits.tsx';
import { LanguageChoice } from '../widgets/language-choice.tsx';
import type { Realm } from '../world/realm.ts';
import { AccountForm } from './account-form.tsx';
import { CharacterList } from './character-list.tsx';
import { ClassLineup } from './class-lineup.tsx';
import { NewCharacterForm } from './new-character-form.tsx';
import { PasswordForm } from './password-form.tsx';
import { RealmChoice } from './realm-choice.tsx';

interface Props {
  session: Session;
  baker: SpriteBaker;
}

function Characters({ session, baker, realm, account }: Props & { realm: Realm; account: Account }): JSX.Element {
  const [adding, setAdding] = useState(false);
  const [password, setPassword] = useState<'kept' | 'changing' | 'changed'>('kept');
  const hasAny = account.characters.length > 0;
  const turnTo = (step: typeof password): void => {
    session.problem.value = null;
    setPassword(step);
  };
  if (password === 'changing') {
    return (
      <PasswordForm session={session} account={account.account} onEnd={(done) => turnTo(done ? 'changed' : 'kept')} />
    );
  }
  return (
    <>
      {hasAny && !adding ? (
        <CharacterList session={session} baker={baker} realm={realm} characters={account.characters} />
      ) : (
        <NewCharacterForm session={session} baker={baker} realm={realm} />
      )}
      <p class="aside">
        {hasAny && (
          <button type="button" class="link" onClick={() => setAdding(!adding)}>
            {adding ? TEXT.entry.back : TEXT.entry.addCharacter}
          </button>
        )}
        <span>{TEXT.entry.loggedInAs(account.account)}</span>
        <button type="button" class="link" onClick={() => turnTo('changing')}>
          {TEXT.entry.changePassword}
        </button>
        <button type="button" class="link" onClick={() => void session.signOut()}>
          {TEXT.entry.signOut}
        </button>
      </p>
      {password === 'changed' && <p role="status">{TEXT.entry.passwordChanged}</p>}
    </>
  );
}

/** Everything before the world: an account, and then a character. */
export function Entry({ session, baker }: Props): JSX.Element {
  const realm = session.realm.value;
  const account = session.account.value;
  return (
    <main class="entry">
      <h1>{TEXT.entry.title}</h1>
      <p class="population">{realm ? TEXT.entry.online(realm.online) : TEXT.connection.connecting}</p>
      <RealmChoice />
      {realm && account && <Characters session={session} baker={baker} realm={realm} account={account} />}
      {realm && !account && (
        <>
          <ClassLineup baker={baker} codex={realm.codex} />
          <AccountForm session={session} takesAccounts={realm.takesAccounts} />
        </>
      )}
      <footer>
        <LanguageChoice />
        <Credits />
      </footer>
    </main>
  );
}
