// With whom a bot that commands an attacking side makes a truce, and when it ends one.

import { healthShare } from '../../../rules/condition.ts';
import { line } from '../../../sim/bots/pilot/social/speech.ts';
import type { Front } from '../army/front.ts';
import type { Rival } from '../zone/castle-context.ts';
import { tellSide } from './calls.ts';
import type { Soldier } from './field.ts';

/** One who is more aggressive than this turns on a partner when the barring statue is down to this share. */
const BETRAYS = { above: 0.72, at: 0.1 };

/** Friends keep their truce to the end. With anyone else but a foe, it lasts until the throne room is open. */
function wantsTruce({ pilot, army }: Soldier, { guild, side }: Rival, { gates, barring }: Front): boolean {
  const { friends = [], foes = [] } = pilot.orders.duty?.counsel ?? {};
  if (foes.includes(guild) || army.enemies.includes(side)) return false;
  if (friends.includes(guild) || gates.length > 0) return true;
  return barring !== undefined && (pilot.personality.aggression <= BETRAYS.above || healthShare(barring) > BETRAYS.at);
}

export function keepTruces(soldier: Soldier, front: Front): void {
  const { context, castle, army, side } = soldier;
  if (side === 'Defense') return;
  for (const rival of castle.rivals) {
    const keep = wantsTruce(soldier, rival, front);
    const hadTruce = army.truces.includes(rival.side);
    const isBound = hadTruce || army.offers.includes(rival.side);
    if (keep === isBound || context.send({ type: 'siege-truce', side: rival.side, keep })) continue;
    if (hadTruce !== army.truces.includes(rival.side))
      tellSide(soldier, line(keep ? 'answer.siege.truce.made' : 'answer.siege.truce.ended', { guild: rival.name }));
  }
}
