import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TICK_MS } from '../../../src/kernel/time.ts';
import type { OfferView } from '../../../src/protocol/views.ts';
import type { Orders } from '../control/orders.ts';
import { SOCIAL_TEXT } from '../social-text.ts';
import { Meter } from '../widgets/meter.tsx';
import { nameOf } from '../world/appearance.ts';
import type { World } from '../world/world.ts';

interface Props {
  world: World;
  orders: Orders;
}

function Offer({ world, orders, kind, offer }: Props & { kind: 'party' | 'duel'; offer: OfferView }): JSX.Element {
  const left = Math.max(0, offer.expires - world.tick.value);
  const [atFirst] = useState(left);
  const { accept, decline, timeLeft, seconds, [kind]: words } = SOCIAL_TEXT.offers;
  return (
    <section class="panel prompt" role="alertdialog" aria-label={words.title}>
      <h2>{words.text(offer.name)}</h2>
      <Meter
        kind="task"
        label={timeLeft}
        value={left}
        most={atFirst}
        caption={seconds(Math.ceil((left * TICK_MS) / 1000))}
      />
      <p class="buttons">
        <button type="button" class="primary" onClick={() => void orders.give({ type: 'accept', offer: kind })}>
          {accept}
        </button>
        <button type="button" onClick={() => void orders.give({ type: 'decline', offer: kind })}>
          {decline}
        </button>
      </p>
    </section>
  );
}

/** What waits for an answer, and the duel that is on. */
export function Prompts(props: Props): JSX.Element {
  const { world, orders } = props;
  const { invitation, challenge, duelling } = world.self.value;
  const opponent = duelling === null ? undefined : world.entities.get(duelling);
  const { title, against, forfeit } = SOCIAL_TEXT.duel;
  return (
    <>
      {invitation && <Offer key={`party ${invitation.expires}`} {...props} kind="party" offer={invitation} />}
      {challenge && <Offer key={`duel ${challenge.expires}`} {...props} kind="duel" offer={challenge} />}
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
