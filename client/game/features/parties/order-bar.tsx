import type { JSX } from 'preact';
import { ORDERS, type Order } from '../../../../src/features/parties/protocol.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import { useTip } from '../../widgets/tooltip.tsx';
import { PARTY_TEXT } from './text.ts';

interface Props {
  inForce: Order;
  commands: CommandSender;
}

function OrderButton({ order, inForce, commands }: Props & { order: Order }): JSX.Element {
  const [label, meaning] = PARTY_TEXT.party.orders[order];
  return (
    <button
      type="button"
      aria-pressed={order === inForce}
      onClick={() => void commands.send({ type: 'order', order })}
      {...useTip(() => meaning)}
    >
      {label}
    </button>
  );
}

/** Buttons for the leader. The others only read which order is in force. */
export function OrderBar({ leads, hasTarget, ...props }: Props & { leads: boolean; hasTarget: boolean }): JSX.Element {
  const { ordersTitle, orderInForce, orders: names, needsTarget } = PARTY_TEXT.party;
  if (!leads) return <p class="panel orders dim">{orderInForce(names[props.inForce][0])}</p>;
  return (
    <>
      <div class="panel orders" role="toolbar" aria-label={ordersTitle}>
        {ORDERS.map((order) => (
          <OrderButton key={order} order={order} {...props} />
        ))}
      </div>
      {props.inForce === 'attack' && !hasTarget && (
        <p class="panel advice" role="status">
          {needsTarget}
        </p>
      )}
    </>
  );
}
