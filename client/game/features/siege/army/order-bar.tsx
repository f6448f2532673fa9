import type { JSX } from 'preact';
import { BATTLE_ORDERS, type BattleOrder } from '../../../../../src/features/siege/protocol/army.ts';
import { ARMY_TEXT, SIEGE_TEXT } from '../text/text.ts';

interface Props {
  /** Null is the whole side. */
  squad: number | null;
  hasOrder: boolean;
  /** The order that the next click on the map gives. */
  picked: BattleOrder['order'] | null;
  onPick: (order: BattleOrder['order'] | null) => void;
  onLift: () => void;
}

export function OrderBar({ squad, hasOrder, picked, onPick, onLift }: Props): JSX.Element {
  return (
    <div class="options" role="toolbar" aria-label={ARMY_TEXT.orders}>
      <b>{squad === null ? ARMY_TEXT.allSquads : ARMY_TEXT.squad(squad)}</b>
      {BATTLE_ORDERS.map((order) => (
        <button
          key={order}
          type="button"
          aria-pressed={order === picked}
          onClick={() => onPick(order === picked ? null : order)}
        >
          {SIEGE_TEXT.orders[order]}
        </button>
      ))}
      <button type="button" disabled={!hasOrder} onClick={onLift}>
        {ARMY_TEXT.lift}
      </button>
    </div>
  );
}
