import type { JSX } from 'preact';
import type { Siege } from '../../../../../src/content/schema/siege.ts';
import type { ArmyView } from '../../../../../src/features/siege/protocol/army.ts';
import type { CastleView } from '../../../../../src/features/siege/protocol/views.ts';
import { distance } from '../../../../../src/kernel/geometry.ts';
import type { Game } from '../../../game.ts';
import { GoButton } from '../battle/go-button.tsx';
import { ARMY_TEXT } from '../text/text.ts';
import { AT_TASK_TILES, destinationOf, goToTask } from './directions.ts';
import { adviceOn, isOrder, ownTaskOf, taskText } from './tasks.ts';

interface Props {
  game: Game;
  rules: Siege;
  castle: CastleView;
  army: ArmyView;
}

function OwnTask({ game, rules, castle, army }: Props): JSX.Element {
  const task = ownTaskOf(castle);
  if (!task) return <p class="dim">{ARMY_TEXT.noSquad}</p>;
  const to = destinationOf(game.world, castle, task);
  const tiles = to ? Math.round(distance(game.world.me.value, to)) : 0;
  const isThere = tiles <= AT_TASK_TILES;
  const advice = adviceOn(rules, task);
  return (
    <div class="task">
      <p class="dim">
        {army.own && `${ARMY_TEXT.squad(army.own.number)} · `}
        <span class={isThere ? 'good' : ''}>{isThere ? ARMY_TEXT.there : ARMY_TEXT.away(tiles)}</span>
      </p>
      <p class={isOrder(task) ? 'objective tone-side' : 'objective'}>
        <span>{taskText(rules, task)}</span>
        {to && <GoButton label={isOrder(task) ? ARMY_TEXT.goToOrder : ARMY_TEXT.goToJob} go={() => goToTask(game)} />}
      </p>
      {advice && <p class="dim">{advice}</p>}
    </div>
  );
}

/** The side's plan and the player's part in it, for the battle's panel. */
export function Briefing(props: Props): JSX.Element {
  const { plan, reason, truces, offersReceived, commands } = props.army;
  return (
    <>
      <p title={ARMY_TEXT.planSummaries[plan]}>
        {ARMY_TEXT.plan}: <b class="plan">{ARMY_TEXT.plans[plan]}</b>.{' '}
        <span class="dim">{ARMY_TEXT.reasons[reason]}</span>
      </p>
      {truces.length > 0 && <p class="good">{ARMY_TEXT.truceWith(truces)}</p>}
      {commands && offersReceived.length > 0 && <p class="good">{ARMY_TEXT.offerFrom(offersReceived)}</p>}
      <OwnTask {...props} />
    </>
  );
}
