import type { JSX } from 'preact';
import { ASKS } from '../../../../src/features/bosses/rules.ts';
import { seconds } from '../../../../src/kernel/time.ts';
import type { Game } from '../../game.ts';
import { language } from '../../text/language.ts';
import { TEXT } from '../../text/text.ts';
import { Meter } from '../../widgets/meter.tsx';
import { chiefDemandOf } from './demands.ts';
import { BOSS_TEXT } from './text.ts';

/** The one thing that the player should do now, and the time that is left for it. */
export function Instruction({ world, combat }: Game): JSX.Element | null {
  const tick = world.tick.value;
  const demand = chiefDemandOf(world);
  if (!demand) return null;
  const { hazard, isBearer, isMet } = demand;
  const { kind, starts, strikes, ends } = hazard;
  const words = ((isBearer && ASKS[kind].bearer) || ASKS[kind].all)[language.value];
  const [from, until] = tick < strikes ? [starts, strikes] : [strikes, ends];
  const left = TEXT.offers.seconds(Math.ceil(seconds(Math.max(0, until - tick))));
  return (
    <section class={isMet ? 'instruction met' : 'instruction'} aria-label={BOSS_TEXT.title}>
      <div role="alert">
        <h2>{words}</h2>
      </div>
      <Meter
        key={from}
        kind="task"
        label={TEXT.offers.timeLeft}
        value={until - tick}
        most={until - from}
        caption={isMet ? `✓ ${BOSS_TEXT.done} · ${left}` : left}
      />
      {kind === 'hold-fire' && !isMet && (
        <button type="button" class="primary" onClick={() => combat.stop()}>
          {TEXT.hud.withKey(BOSS_TEXT.stop, 'Esc')}
        </button>
      )}
    </section>
  );
}
