// What an officer is told for its work on the castle, and a commander for the battle.

import type { Siege } from '../../../content/schema/siege.ts';
import { askAny } from '../../../kernel/hooks.ts';
import { FRIENDSHIP } from '../../../sim/bots/acquaintances.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Guild } from '../../guilds/index.ts';
import { hasGrudge, regardOf } from '../../ties/index.ts';
import type { Counsel, Duty } from '../pilot/state.ts';
import { isAttack } from '../rules/sides.ts';
import { fundsOf } from './call-up.ts';

/** What a lesson about another opponent weighs. The castle changes hands too often to go by the present one alone. */
const OTHER_OPPONENTS = 0.5;

function counselFor(realm: Realm, own: Guild): Counsel {
  const { guilds, siege, battles } = realm.state;
  const isOpponent = (id: number): boolean =>
    id in siege.sides && isAttack(siege.sides[id] ?? null) !== isAttack(siege.sides[own.id] ?? null);
  const others = guilds.filter((other) => other !== own && other.id in siege.sides);
  const isFoe = (other: Guild): boolean =>
    askAny(realm.hooks.areInFeud, realm, own, other) || hasGrudge(realm, own.master, other.master);
  return {
    lessons: battles.lessons
      .filter(({ guild }) => guild === own.id)
      .map(({ opponent, plan, wall, minutes, progress }) => {
        const weight = isOpponent(opponent) ? 1 : OTHER_OPPONENTS;
        return { plan, wall, minutes: weight * minutes, progress: weight * progress };
      }),
    friends: others
      .filter((other) => !isFoe(other) && regardOf(realm, own.master, other.master) >= FRIENDSHIP)
      .map(({ id }) => id),
    foes: others.filter(isFoe).map(({ id }) => id),
  };
}

export function dutyOf(realm: Realm, siege: Siege, guild: Guild, bot: BotRecord): Duty {
  const keepsCastle = realm.tick < bot.keepsCastleUntil;
  return {
    funds: keepsCastle ? fundsOf(siege, guild) : null,
    fallen: keepsCastle ? realm.state.battles.fallen.map((part) => ({ ...part })) : [],
    counsel: guild.master === bot.id ? counselFor(realm, guild) : null,
  };
}
