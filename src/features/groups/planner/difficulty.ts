// A group that has the gear for it runs its dungeon as a heroic one.
import { mapOf, type Orders } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { isGearedFor, USUAL_WISH } from '../../instances/rules.ts';
import { groupOf } from '../../parties/index.ts';

function daresHeroic({ content, realm }: Planner, leader: Member, place: string): boolean {
  const map = content.maps.get(mapOf(place));
  const heroic = map?.difficulties.find(({ grade, gearScore }) => grade === 'heroic' && gearScore !== undefined);
  const copies = realm.state.copies.filter((copy) => copy.map === map?.id && copy.difficulty.grade === 'heroic');
  const isFit = ({ summary }: Member): boolean =>
    isGearedFor(summary, heroic) && !copies.some(({ locked }) => locked.includes(summary.id));
  return heroic !== undefined && groupOf(realm, leader).every(isFit);
}

/** For a leader or a loner. What the operator has set for a bot under manual orders stays. */
export function keepDifficulty(
  planner: Planner,
  bot: BotRecord,
  member: Member,
  { source, intent, place }: Orders,
): void {
  const { outing } = bot;
  if (source !== 'plan' || (outing && member.delving.enteredAt >= outing.since)) return;
  const isHeroic = intent === 'instance' && outing?.course === 'march' && daresHeroic(planner, member, place);
  const grade = isHeroic ? 'heroic' : 'normal';
  if (member.delving.wish.grade !== grade) planner.command(bot, { type: 'difficulty', ...USUAL_WISH, grade });
}
