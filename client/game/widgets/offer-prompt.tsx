import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GuildOfferView } from '../../../src/features/guilds/protocol.ts';
import { TICK_MS } from '../../../src/kernel/time.ts';
import type { Command } from '../../../src/protocol/commands.ts';
import type { OfferView } from '../../../src/protocol/views.ts';
import type { Orders } from '../actions/command-sender.ts';
import { GUILD_TEXT } from '../features/guilds/text.ts';
import { PEOPLE_TEXT } from '../people-text.ts';
import { SOCIAL_TEXT } from '../features/parties/text.ts';
import { Meter } from './meter.tsx';
import { nameOf } from '../world/appearance.ts';
import type { World } from '../world/world.ts';

interface Props {
  world: World;
  orders: Orders;
}

interface QuestionProps extends Props {
  title: string;
  text: string;
  expires: number;
  yes: Command;
  no: Command;
}

function Question({ world, orders, title, text, expires, yes, no }: QuestionProps): JSX.Element {
  const left = Math.max(0, expires - world.tick.value);
  const [atFirst] = useState(left);
  const { accept, decline, timeLeft, seconds } = SOCIAL_TEXT.offers;
  return (
    <section class="panel prompt" role="alertdialog" aria-label={title}>
      <h2>{text}</h2>
      <Meter
        kind="task"
        label={timeLeft}
        value={left}
        most={atFirst}
        caption={seconds(Math.ceil((left * TICK_MS) / 1000))}
      />
      <p class="buttons">
        <button type="button" class="primary" onClick={() => void orders.give(yes)}>
          {accept}
        </button>
        <button type="button" onClick={() => void orders.give(no)}>
          {decline}
        </button>
      </p>
    </section>
  );
}

function Offer({ kind, offer, ...props }: Props & { kind: 'party' | 'duel'; offer: OfferView }): JSX.Element {
  const { title, text } = SOCIAL_TEXT.offers[kind];
  return (
    <Question
      {...props}
      title={title}
      text={text(offer.name)}
      expires={offer.expires}
      yes={{ type: 'accept', offer: kind }}
      no={{ type: 'decline', offer: kind }}
    />
  );
}

function GuildOffer({ offer, ...props }: Props & { offer: GuildOfferView }): JSX.Element {
  const { title, text } = GUILD_TEXT.offer;
  return (
    <Question
      {...props}
      title={title}
      text={text(offer.from, offer.guild)}
      expires={offer.expires}
      yes={{ type: 'guild-answer', accept: true }}
      no={{ type: 'guild-answer', accept: false }}
    />
  );
}

/** What waits for an answer, and the duel that is on. */
export function Prompts(props: Props): JSX.Element {
  const { world, orders } = props;
  const { invitation, guildInvitation, challenge, duelling, barter } = world.self.value;
  const { ignored } = world.contacts.value;
  const opponent = duelling === null ? undefined : world.entities.get(duelling);
  const { title, against, forfeit } = SOCIAL_TEXT.duel;
  return (
    <>
      {invitation && <Offer key={`party ${invitation.expires}`} {...props} kind="party" offer={invitation} />}
      {guildInvitation && <GuildOffer key={`guild ${guildInvitation.expires}`} {...props} offer={guildInvitation} />}
      {challenge && !ignored.includes(challenge.name) && (
        <Offer key={`duel ${challenge.expires}`} {...props} kind="duel" offer={challenge} />
      )}
      {barter?.stage === 'asked' && !ignored.includes(barter.name) && (
        <Question
          key={`barter ${barter.expires}`}
          {...props}
          title={PEOPLE_TEXT.barter.request}
          text={PEOPLE_TEXT.barter.asks(barter.name)}
          expires={barter.expires}
          yes={{ type: 'barter', target: barter.partner }}
          no={{ type: 'barter-cancel' }}
        />
      )}
      {barter?.stage === 'asking' && (
        <section class="panel duel" aria-label={PEOPLE_TEXT.barter.request}>
          <h2>{PEOPLE_TEXT.barter.asking(barter.name)}</h2>
          <button type="button" onClick={() => void orders.give({ type: 'barter-cancel' })}>
            {PEOPLE_TEXT.barter.cancel}
          </button>
        </section>
      )}
      {duelling !== null && (
        <section class="panel duel" aria-label={title}>
          <h2>{opponent ? against(nameOf(world.codex, opponent)) : title}</h2>
          <button type="button" onClick={() => void orders.give({ type: 'forfeit' })}>
            {forfeit}
          </button>
        </section>
      )}
    </>
  );
}
