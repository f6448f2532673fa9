import type { JSX } from 'preact';
import { type ArmyView, plansOf } from '../../../../../src/features/siege/protocol/army.ts';
import type { Side } from '../../../../../src/features/siege/protocol/sides.ts';
import type { CommandSender } from '../../../actions/command-sender.ts';
import { ARMY_TEXT } from '../text/text.ts';

interface Props {
  commands: CommandSender;
  army: ArmyView;
  side: Side;
}

/** Those who do not command see only the plan that holds. */
export function PlanPicker({ commands, army, side }: Props): JSX.Element {
  return (
    <section class="plans" aria-label={ARMY_TEXT.plan}>
      <h3>
        {ARMY_TEXT.plan}: {ARMY_TEXT.plans[army.plan]}
      </h3>
      {!army.commands && <p>{ARMY_TEXT.planSummaries[army.plan]}</p>}
      <p class="dim">{army.held ? ARMY_TEXT.planHeld : ARMY_TEXT.reasons[army.reason]}</p>
      {army.commands && (
        <>
          {plansOf(side).map((plan) => (
            <button
              key={plan}
              type="button"
              aria-pressed={plan === army.plan}
              disabled={army.held}
              onClick={() => void commands.send({ type: 'siege-plan', plan })}
            >
              <b>{ARMY_TEXT.plans[plan]}</b> <small>{ARMY_TEXT.planSummaries[plan]}</small>
            </button>
          ))}
          <small>{ARMY_TEXT.liftsOrders}</small>
        </>
      )}
    </section>
  );
}
