import type { JSX } from 'preact';
import type { Game } from '../../game.ts';
import { OfferPrompt } from '../../widgets/offer-prompt.tsx';
import { nameOf } from '../../world/appearance.ts';
import { isIgnored } from '../friends/index.ts';
import { DUEL_TEXT } from './text.ts';
export function Challenge(game: Game): JSX.Element | null {
  const { challenge } = game.world.self.value;
  if (!challenge || isIgnored(game.world, challenge.name)) return null;
  const { title, text } = DUEL_TEXT.offer;
  return (
    <OfferPrompt
      key={challenge.expires}
      {...game}
      title={title}
      text={text(challenge.name)}
      expires={challenge.expires}
      yes={{ type: 'accept', offer: 'duel' }}
      no={{ type: 'decline', offer: 'duel' }}
    />
  );
}

export function DuelStatus({ world, commands }: Game): JSX.Element | null {
  const { duelling } = world.self.value;
  if (duelling === null) return null;
  const opponent = world.entities.get(duelling);
  const { title, against, forfeit } = DUEL_TEXT;
  return (
    <section class="panel ongoing" aria-label={title}>
      <h2>{opponent ? against(nameOf(world.codex, opponent)) : title}</h2>
      <button type="button" onClick={() => void commands.send({ type: 'forfeit' })}>
        {forfeit}
      </button>
    </section>
  );
}
