import type { JSX } from 'preact';
import type { ArmyView } from '../../../../../src/features/siege/protocol/army.ts';
import { ATTACKING_SIDES, type Side } from '../../../../../src/features/siege/protocol/sides.ts';
import type { SiegeView } from '../../../../../src/features/siege/protocol/views.ts';
import type { CommandSender } from '../../../actions/command-sender.ts';
import { SideName } from '../side-name.tsx';
import { ARMY_TEXT } from '../text/text.ts';

interface Props {
  commands: CommandSender;
  army: ArmyView;
  siege: SiegeView;
}

function truceStateOf(
  { truces, offersMade, offersReceived }: ArmyView,
  side: Side,
): keyof typeof ARMY_TEXT.truceStates {
  if (truces.includes(side)) return 'kept';
  if (offersReceived.includes(side)) return 'received';
  return offersMade.includes(side) ? 'made' : 'none';
}

/** Only an attacking side with a rival has any. */
export function Truces({ commands, army, siege }: Props): JSX.Element | null {
  const rivals = ATTACKING_SIDES.filter(
    (side) => side !== siege.side && siege.sides.some((each) => each.side === side && each.guilds.length > 0),
  );
  if (siege.side === 'Defense' || rivals.length === 0) return null;
  return (
    <section aria-label={ARMY_TEXT.truces}>
      <h3>{ARMY_TEXT.truces}</h3>
      <ul class="rows">
        {rivals.map((side) => {
          const state = truceStateOf(army, side);
          const action = (label: string, keep: boolean): JSX.Element => (
            <button key={label} type="button" onClick={() => void commands.send({ type: 'siege-truce', side, keep })}>
              {label}
            </button>
          );
          return (
            <li key={side}>
              <span>
                <SideName side={side} /> <small>{ARMY_TEXT.truceStates[state]}</small>
              </span>
              {army.commands && action(ARMY_TEXT.truceActions[state], state === 'none' || state === 'received')}
              {army.commands && state === 'received' && action(ARMY_TEXT.decline, false)}
            </li>
          );
        })}
      </ul>
      {army.commands && army.truces.length > 0 && <small>{ARMY_TEXT.betrayal}</small>}
    </section>
  );
}
