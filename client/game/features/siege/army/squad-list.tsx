import type { JSX } from 'preact';
import type { Siege } from '../../../../../src/content/schema/siege.ts';
import type { ArmyView, BattleOrder } from '../../../../../src/features/siege/protocol/army.ts';
import { ARMY_TEXT } from '../text/text.ts';
import { taskOf, taskText } from './tasks.ts';

interface Props {
  rules: Siege;
  army: ArmyView;
  sidesOrder: BattleOrder | null;
  /** Null is all of them. */
  selected: number | null;
  onSelect: (squad: number | null) => void;
}

export function SquadList({ rules, army, sidesOrder, selected, onSelect }: Props): JSX.Element {
  return (
    <section class="squads" aria-label={ARMY_TEXT.squads}>
      {army.commands && (
        <button type="button" aria-pressed={selected === null} onClick={() => onSelect(null)}>
          <b>{ARMY_TEXT.allSquads}</b>
        </button>
      )}
      {army.squads.map((squad) => (
        <button
          key={squad.number}
          type="button"
          aria-pressed={squad.number === selected}
          onClick={() => onSelect(squad.number)}
        >
          <b>{ARMY_TEXT.squad(squad.number)}</b> {squad.number === army.own?.number && <em>{ARMY_TEXT.yours}</em>}{' '}
          <small>{ARMY_TEXT.alive(squad.alive, squad.size)}</small>{' '}
          <span>{taskText(rules, taskOf(squad, sidesOrder))}</span>
        </button>
      ))}
    </section>
  );
}
