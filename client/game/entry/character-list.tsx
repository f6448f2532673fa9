import type { JSX } from 'preact';
import { entryOf } from '../../../src/content/content.ts';
import type { CharacterChoice } from '../../../src/protocol/wire/messages.ts';
import type { SpriteBaker } from '../../art/sprite-baker.ts';
import type { Session } from '../session/session.ts';
import { TEXT } from '../text/text.ts';
import { BakedImage } from '../widgets/baked-image.tsx';
import { characterLook } from '../world/appearance.ts';
import type { Realm } from '../world/realm.ts';
import { Problem } from './form.tsx';

interface Props {
  session: Session;
  baker: SpriteBaker;
  realm: Realm;
  characters: CharacterChoice[];
}

export function CharacterList({ session, baker, realm: { codex, maps }, characters }: Props): JSX.Element {
  return (
    <section class="panel characters">
      <h2>{TEXT.entry.choose}</h2>
      {characters.map((character) => (
        <button key={character.id} type="button" onClick={() => void session.enter(character.id)}>
          <BakedImage
            baker={baker}
            subject={{ kind: 'portrait', of: characterLook(codex, { ...character, gearTier: 0 }) }}
          />
          <strong>{character.name}</strong>
          <small>
            {TEXT.level(character.level)} {entryOf(codex.classes, character.class).name} ·{' '}
            {maps.get(character.map)?.name}
          </small>
        </button>
      ))}
      <Problem text={session.problem.value} />
    </section>
  );
}
