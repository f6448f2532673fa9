import type { JSX } from 'preact';
import { HOUR_MS } from '../../../../src/kernel/time.ts';
import type { Game } from '../../game.ts';
import { TimeLeft } from './outing-card.tsx';
import { answerTo, appointmentsOf, headingOf, isAgreed } from './outings.ts';
import { OUTING_TEXT } from './text.ts';

export function AskedAlong({ world, commands }: Game): JSX.Element | null {
  const outing = appointmentsOf(world).find(({ status }) => status === 'asked');
  if (!outing) return null;
  return (
    <section class="panel prompt" aria-label={OUTING_TEXT.title}>
      <h2>{OUTING_TEXT.question(outing.members[0]?.name ?? '', headingOf(world, outing))}</h2>
      <p class="buttons">
        <button type="button" class="primary" onClick={() => void commands.send(answerTo(outing.id, true))}>
          {OUTING_TEXT.accept}
        </button>
        <button type="button" onClick={() => void commands.send(answerTo(outing.id, false))}>
          {OUTING_TEXT.decline}
        </button>
      </p>
    </section>
  );
}

/** In the hour before it. */
export function NextOuting({ world }: Game): JSX.Element | null {
  const outing = appointmentsOf(world).find((each) => isAgreed(each) && each.at > world.clock.value);
  if (!outing || outing.at - world.clock.value > HOUR_MS) return null;
  return (
    <section class="panel progress" aria-label={OUTING_TEXT.own}>
      <b>{headingOf(world, outing)}</b>
      <TimeLeft world={world} at={outing.at} />
    </section>
  );
}
