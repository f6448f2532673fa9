// A planner sends its bot to gather where that pays, and elsewhere when it does not.
import { entryOf } from '../../../content/content.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import { chance, createRandom } from '../../../kernel/random.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import type { Goal, Orders } from '../../../sim/bots/orders.ts';
import { mayHarvest } from '../../../sim/bots/places.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';

/** At this prospect, some give up an hour of hunting to gather. */
const SHORTAGE = 1.8;
const DRAWN_BY_SHORTAGE = 0.4;

interface Ground {
  map: WorldMap;
  /** The name of what it would mostly gather there. */
  material: string;
  prospect: number;
}

function groundsFor({ content, days }: Planner, { prospects }: BotRecord, summary: CharacterSummary): Ground[] {
  return days.destinations.for('profession', summary).flatMap(({ map }) => {
    const nodes = new Map<string, number>();
    for (const node of map.nodes) {
      const resource = entryOf(content.resources, node.resource);
      if (mayHarvest(map, node, resource, summary)) nodes.set(resource.item, (nodes.get(resource.item) ?? 0) + 1);
    }
    const [item = ''] = [...nodes].sort((a, b) => b[1] - a[1])[0] ?? [];
    // What it has never seen a price for is worth a try.
    const prospect = (Object.hasOwn(prospects, item) ? prospects[item] : undefined) ?? 1;
    return item ? { map, material: entryOf(content.items, item).name, prospect } : [];
  });
}

export function workForWages(
  planner: Planner,
  bot: BotRecord,
  summary: CharacterSummary,
  block: Goal,
): Orders | undefined {
  if ((block.intent !== 'profession' && block.intent !== 'adventure') || Object.keys(bot.prospects).length === 0)
    return undefined;
  if (block.intent === 'adventure' && Math.max(...Object.values(bot.prospects)) < SHORTAGE) return undefined;
  const until = planner.days.endOfHour();
  const grounds = groundsFor(planner, bot, summary).sort((a, b) => b.prospect - a.prospect);
  const [best, planned] = [grounds[0], grounds.find(({ map }) => map.id === block.place)];
  if (!best) return undefined;
  const gather = (why: string): Orders =>
    planner.plainOrders({ intent: 'profession', place: best.map.id }, 'plan', `${best.material} ${why}`, until);
  const random = createRandom(planner.realm.seed, `labour ${bot.id} ${until}`);
  if (block.intent === 'adventure')
    return best.prospect >= SHORTAGE && chance(random, DRAWN_BY_SHORTAGE)
      ? gather('is scarce, and pays better than hunting')
      : undefined;
  if (planned && planned.prospect >= 1 && SHORTAGE * planned.prospect > best.prospect) return undefined;
  if (best.prospect >= 1) return gather('pays best');
  const intent = chance(random, bot.personality.aggression) ? 'adventure' : 'economy';
  const place = planner.days.choosePlace(intent, summary, until);
  return place
    ? planner.plainOrders({ intent, place }, 'plan', `gathering ${best.material} does not pay`, until)
    : undefined;
}
