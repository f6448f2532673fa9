// What groups add to bots' days: hours to prepare what they do in company, and the dungeons that suit them.

import type { Intent } from '../../../content/schema/bots.ts';
import { isOuting, isRecruiting } from '../../../content/schema/bots.ts';
import { MAX_LEVEL } from '../../../content/schema/common.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import type { Random } from '../../../kernel/random.ts';
import { chance, pick } from '../../../kernel/random.ts';
import { hourOf } from '../../../kernel/time.ts';
import type { Block } from '../../../sim/bots/planner/day-plan.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { advisedLevelFor, difficultyFor, USUAL_WISH } from '../../instances/rules.ts';

/** A dungeon still does for those who have outgrown it by this much since their day was planned. */
const OUTGROWN_DUNGEON_LEVELS = 5;

/** A raid map with less room than this is all but left to arranged raids. */
const UNARRANGED_RAID = 20;
const LAST_RESORT = 1e-9;

/** Whether it is to prepare an outing in the next hour. */
export function hasOutingSoon({ realm, days }: Planner, bot: BotRecord): boolean {
  const hour = hourOf(realm.clock);
  return (
    days.blockAt(bot, hour + 1)?.intent === 'groupformation' && isOuting(days.blockAt(bot, hour + 2)?.intent ?? '')
  );
}

/** Working backwards, so that an hour that has become a preparation is not itself prepared. */
export function addPreparations(random: Random, blocks: Block[], capitals: readonly string[], odds: number): void {
  for (let hour = blocks.length - 1; hour > 0; hour--) {
    const [before, block] = [blocks[hour - 1], blocks[hour]];
    if (!before || !block || !isRecruiting(block.intent) || isOuting(block.intent)) continue;
    // An outing keeps its hour, and so do its preparation and a battle.
    if (
      isOuting(before.intent) ||
      before.intent === 'groupformation' ||
      before.intent === 'siege' ||
      !chance(random, odds)
    )
      continue;
    const place = pick(random, capitals);
    if (place) blocks[hour - 1] = { hour: hour - 1, intent: 'groupformation', place };
  }
}

/** By the map's declared kind. */
export function appealOfInstance(map: WorldMap, intent: Intent, level: number): number {
  const difficulty = difficultyFor(map, USUAL_WISH);
  const [, highest] = map.levels ?? [1, MAX_LEVEL];
  if (map.kind !== (intent === 'raid' ? 'raid' : 'dungeon') || level < advisedLevelFor(map, difficulty)) return 0;
  if (intent === 'raid' && (difficulty?.players ?? 0) < UNARRANGED_RAID) return LAST_RESORT;
  if (level <= highest) return 1;
  return level < MAX_LEVEL && level <= highest + OUTGROWN_DUNGEON_LEVELS ? 0.01 : 0;
}
