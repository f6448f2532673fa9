// What only a character itself is shown.
import { isSafe } from '../../../nav/grid.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { SelfView } from '../../../protocol/views.ts';
import { USUAL_WISH } from '../../../features/instances/rules.ts';
import { CHALLENGE_LASTS } from '../../../features/duels/zone.ts';
import { barterView } from '../../../features/trade/zone.ts';
import { offersInReach } from '../../../features/bounties/zone.ts';
import { nextPackIn, progressOf } from '../../../features/instances/zone/progress.ts';
import { canSee } from '../movement/sight.ts';
import type { Zone } from '../zone.ts';

export function selfView(zone: Zone, self: Character): SelfView {
  const { id, mana, experience, power, zen, wear, profession, skill, readyAt, duel } = self;
  const challenger = duel?.stage === 'asked' ? zone.bodies.character(duel.opponent) : undefined;
  const selected = zone.bodies.character(self.target);
  return {
    id,
    mana,
    experience,
    power,
    zen,
    wear,
    profession,
    skill,
    readyAt,
    bag: self.bag.map((stack) => ({ ...stack })),
    sold: self.sold?.map((stack) => ({ ...stack })) ?? [],
    gear: { ...self.gear },
    cooldowns: { ...self.cooldowns },
    attacking: self.stance !== 'peace',
    corpse: self.corpse && { ...self.corpse },
    safe: isSafe(zone.map, self),
    instance: progressOf(zone),
    nextPack: nextPackIn(zone),
    bounties: self.bounties.map((bounty) => ({ ...bounty })),
    board: offersInReach(zone, self)?.map((offer) => ({ ...offer })) ?? null,
    barter: barterView(zone, self),
    // These six are the realm's to fill in.
    queue: null,
    difficulty: USUAL_WISH,
    lockouts: [],
    party: null,
    invitation: null,
    guildInvitation: null,
    challenge:
      duel && challenger ? { from: challenger.id, name: challenger.name, expires: duel.since + CHALLENGE_LASTS } : null,
    duelling: duel?.stage === 'on' ? duel.opponent : null,
    selected:
      selected && canSee(self, selected)
        ? { id: selected.id, profession: selected.profession, power: selected.power, gear: { ...selected.gear } }
        : null,
  };
}
