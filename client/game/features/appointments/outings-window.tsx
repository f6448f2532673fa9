import type { JSX } from 'preact';
import type { AppointmentView } from '../../../../src/features/appointments/protocol.ts';
import type { Game } from '../../game.ts';
import { Window } from '../../widgets/window.tsx';
import { ApproachSwitch } from '../ties/index.ts';
import { OutingCard } from './outing-card.tsx';
import { appointmentsOf } from './outings.ts';
import { PlanForm } from './plan-form.tsx';
import { OUTING_TEXT } from './text.ts';

export function OutingsWindow({ onClose, ...game }: Game & { onClose: () => void }): JSX.Element {
  const all = appointmentsOf(game.world);
  const [own, open] = [all.filter(({ status }) => status !== 'open'), all.filter(({ status }) => status === 'open')];
  const cards = (outings: AppointmentView[]): JSX.Element[] =>
    outings.map((outing) => <OutingCard key={outing.id} game={game} outing={outing} />);
  return (
    <Window title={OUTING_TEXT.title} class="outings" onClose={onClose}>
      <h3>{OUTING_TEXT.own}</h3>
      {cards(own)}
      <p class="dim">{own.length === 0 ? OUTING_TEXT.none : OUTING_TEXT.howItBegins}</p>
      <h3>{OUTING_TEXT.planning}</h3>
      <PlanForm {...game} />
      {open.length > 0 && <h3>{OUTING_TEXT.open}</h3>}
      {cards(open)}
      <ApproachSwitch {...game} />
    </Window>
  );
}
