import type { JSX } from 'preact';
import type { Game } from '../../game.ts';
import { OfferPrompt } from '../../widgets/offer-prompt.tsx';
import { PARTY_TEXT } from './text.ts';
export function Invitation(game: Game): JSX.Element | null {
  const { invitation } = game.world.self.value;
  const { title, text } = PARTY_TEXT.offer;
  return (
    invitation && (
      <OfferPrompt
        key={invitation.expires}
        {...game}
        title={title}
        text={text(invitation.name)}
        expires={invitation.expires}
        yes={{ type: 'accept', offer: 'party' }}
        no={{ type: 'decline', offer: 'party' }}
      />
    )
  );
}
