import type { JSX } from 'preact';
import type { AppointmentView } from '../../../../src/features/appointments/protocol.ts';
import { CIRCLES } from '../../../../src/features/appointments/protocol.ts';
import type { Command } from '../../../../src/protocol/commands.ts';
import type { Game } from '../../game.ts';
import { countdown } from '../../text/formats.ts';
import { NameForm } from '../../widgets/name-form.tsx';
import type { World } from '../../world/world.ts';
import { answerTo, hasFreeSeat, headingOf, isAgreed } from './outings.ts';
import { OUTING_TEXT } from './text.ts';

const MOST_NAMED = 10;

export function TimeLeft({ world, at }: { world: World; at: number }): JSX.Element {
  const left = at - world.clock.value;
  return <small>{left > 0 ? OUTING_TEXT.within(countdown(left)) : OUTING_TEXT.now}</small>;
}

function Buttons({ game: { world, commands }, outing }: { game: Game; outing: AppointmentView }): JSX.Element {
  const { id, status } = outing;
  const button = (label: string, command: Command, style = ''): JSX.Element => (
    <button key={label} type="button" class={style} onClick={() => void commands.send(command)}>
      {label}
    </button>
  );
  const circles = CIRCLES.filter(
    (to) => status === 'host' && hasFreeSeat(outing) && (to === 'faction' || world.board('guild')),
  );
  return (
    <p class="buttons">
      {!isAgreed(outing) && button(OUTING_TEXT.accept, answerTo(id, true), 'primary')}
      {circles.map((to) => button(OUTING_TEXT.openTo[to], { type: 'outing-open', to, outing: id }))}
      {status === 'asked' && button(OUTING_TEXT.decline, answerTo(id, false))}
      {status === 'going' && button(OUTING_TEXT.backOut, answerTo(id, false))}
      {status === 'host' && button(OUTING_TEXT.cancel, { type: 'outing-cancel', outing: id })}
    </p>
  );
}

export function OutingCard({ game, outing }: { game: Game; outing: AppointmentView }): JSX.Element {
  const { world, commands } = game;
  const { id, at, members, asked, seats, company } = outing;
  const isAhead = at > world.clock.value;
  return (
    <article class="waiting" aria-label={headingOf(world, outing)}>
      <p class="spread">
        <b>{headingOf(world, outing)}</b>
        <TimeLeft world={world} at={at} />
      </p>
      <p>
        {company && <i>‹{company}› </i>}
        {OUTING_TEXT.seats(members.length, seats)}:{' '}
        {members
          .slice(0, MOST_NAMED)
          .map(({ name, role }) => `${name} (${OUTING_TEXT.roles[role]})`)
          .join(', ')}
        {members.length > MOST_NAMED && ' …'}
      </p>
      {asked.length > 0 && <p class="dim">{OUTING_TEXT.waitingFor(asked.join(', '))}</p>}
      {isAhead && isAgreed(outing) && hasFreeSeat(outing) && (
        <NameForm
          label={OUTING_TEXT.name}
          action={OUTING_TEXT.ask}
          onSubmit={(name) => commands.send({ type: 'outing-ask', name, outing: id })}
        />
      )}
      {isAhead && <Buttons game={game} outing={outing} />}
    </article>
  );
}
