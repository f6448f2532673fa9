import type { JSX } from 'preact';
import type { Game } from '../../game.ts';
import { OfferPrompt } from '../../widgets/offer-prompt.tsx';
import { GUILD_TEXT } from './text.ts';
export function GuildInvitation(game: Game): JSX.Element | null {
  const offer = game.world.self.value.guildInvitation;
  const { title, text } = GUILD_TEXT.offer;
  return (
    offer && (
      <OfferPrompt
        key={offer.expires}
        {...game}
        title={title}
        text={text(offer.from, offer.guild)}
        expires={offer.expires}
        yes={{ type: 'guild-answer', accept: true }}
        no={{ type: 'guild-answer', accept: false }}
      />
    )
  );
}
