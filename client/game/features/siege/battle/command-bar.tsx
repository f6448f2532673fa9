import type { JSX } from 'preact';
import { BATTLE_ORDERS, type BattleOrder } from '../../../../../src/features/siege/protocol.ts';
import type { CommandSender } from '../../../actions/command-sender.ts';
import { SIEGE_TEXT } from '../text/text.ts';

const LABELS = SIEGE_TEXT.command;

interface Props {
  commands: CommandSender;
  standing: BattleOrder | null;
  /** The order that the next click on the map gives. */
  picked: BattleOrder['order'] | null;
  onPick: (order: BattleOrder['order'] | null) => void;
}

export function CommandBar({ commands, standing, picked, onPick }: Props): JSX.Element {
  return (
    <div class="options" role="toolbar" aria-label={LABELS.title}>
      <h3>{LABELS.title}</h3>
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
      <button
        type="button"
        disabled={!standing}
        onClick={() => void commands.send({ type: 'siege-order', order: null, x: 0, y: 0 })}
      >
        {LABELS.lift}
      </button>
    </div>
  );
}
