// Dungeon and raid hours are planned for whole companies, so that everyone who is sent can find a group.
import type { Content } from '../../../content/content.ts';
import type { CatalogEntry } from '../../../content/schema/bots.ts';
import { isOuting } from '../../../content/schema/bots.ts';
import { MAX_LEVEL } from '../../../content/schema/common.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import { chance, fraction, pick, pickWeighted, type Random } from '../../../kernel/random.ts';
import { allows, type Block, covers, type Planned, suits, weightFor } from '../../../sim/bots/planner/day-plan.ts';
import type { Destinations } from '../../../sim/bots/planner/destinations.ts';
import { capitalsFor } from '../../../sim/bots/planner/destinations.ts';
import { difficultyFor, USUAL_WISH } from '../../instances/rules.ts';
import type { Role, Roles } from '../../parties/protocol.ts';
import { compositionFor, headcount, RAID_SIZE } from '../../parties/rules.ts';

/** A company's members lie this near to its tank, which leaves room for levels gained during the day. */
const NEAR_LEVELS = 2;
/** Companies of one hour are this far apart, so that they do not recruit each other's members. */
const APART_LEVELS = 9;
/** For each so many bots of a faction, one more company may be nearer than that. */
const BOTS_PER_COMPANY = 500;
/** Between a bot's outings lie at least this many hours, one of them the preparation. */
const HOURS_BETWEEN = 2;

export interface Candidate extends Planned {
  id: number;
  role: Role;
  /** Each outing, the preparation before it, and the hours that it keeps for battles. */
  booked: Block[];
}

interface Hour {
  content: Content;
  random: Random;
  destinations: Destinations;
  hour: number;
  /** The levels of the companies that are booked for it. */
  levels: number[];
  mostAlike: number;
}

/** Adds to the candidates' `booked`. They are all of one faction. */
export function bookOutings(
  { content, random, destinations }: Omit<Hour, 'hour' | 'levels' | 'mostAlike'>,
  catalog: readonly CatalogEntry[],
  candidates: readonly Candidate[],
  firstHour: number,
): void {
  const weights = candidates.map((bot) =>
    catalog.map((entry) => (suits(entry, bot) ? weightFor(entry, bot.personality) : 0)),
  );
  const mostAlike = Math.max(1, Math.round(candidates.length / BOTS_PER_COMPANY));
  for (let hour = firstHour; hour < 24; hour++) {
    const open = catalog.map((entry) => covers(entry.hours, hour));
    const totals = weights.map((own) => own.reduce((sum, weight, index) => sum + (open[index] ? weight : 0), 0));
    const context = { content, random, destinations, hour, levels: [], mostAlike };
    // Raids first: they need the most from one level.
    const outings = [...catalog.entries()].filter(([index, { intent }]) => open[index] && isOuting(intent));
    for (const [index, entry] of outings.sort(
      ([, a], [, b]) => Number(b.intent === 'raid') - Number(a.intent === 'raid'),
    )) {
      const shares = candidates.map((bot, at) => ({ bot, share: (weights[at]?.[index] ?? 0) / (totals[at] || 1) }));
      for (const veterans of [true, false]) {
        bookEntry(
          context,
          entry,
          shares.filter(({ bot, share }) => share > 0 && (bot.level === MAX_LEVEL) === veterans),
        );
      }
    }
  }
}

/** Books about as many bots as would have drawn the entry by themselves, the keenest most often. */
function bookEntry(context: Hour, entry: CatalogEntry, shares: { bot: Candidate; share: number }[]): void {
  const { random, hour } = context;
  const wanted = compositionFor(entry.intent === 'raid' ? RAID_SIZE : 5);
  const expected = shares.reduce((sum, { share }) => sum + share, 0) / headcount(wanted);
  let companies = Math.floor(expected + fraction(random));
  const free = shares
    .filter(({ bot }) => bot.booked.every((block) => leavesFree(block, hour)))
    .map(({ bot, share }) => ({ bot, order: (fraction(random) + bot.booked.length / 4) / share }))
    .sort((a, b) => a.order - b.order)
    .map(({ bot }) => bot);
  const taken = new Set<Candidate>();
  for (const tank of free) {
    if (companies === 0) return;
    if (tank.role !== 'tank' || taken.has(tank) || isCrowded(context, tank.level)) continue;
    const map = destinationFor(context, entry, tank);
    if (!map) continue;
    const company = companyAround(tank, free, wanted, (bot) => !taken.has(bot) && mayGo(context, entry, bot, map));
    if (company.length < headcount(wanted)) continue;
    const meeting = chance(random, 0.7)
      ? tank.capital
      : (pick(random, capitalsFor(context.content, tank.faction)) ?? tank.capital);
    for (const bot of company) {
      taken.add(bot);
      bot.booked.push(
        { hour: hour - 1, intent: 'groupformation', place: meeting },
        { hour, intent: entry.intent, place: map.id },
      );
    }
    context.levels.push(tank.level);
    companies--;
  }
}

/** The nearest in level first, and among those the keenest. It may fall short. */
function companyAround(
  tank: Candidate,
  free: readonly Candidate[],
  wanted: Roles,
  mayCome: (bot: Candidate) => boolean,
): Candidate[] {
  const lacking = { ...wanted };
  const company: Candidate[] = [];
  for (let gap = 0; gap <= NEAR_LEVELS; gap++) {
    for (const bot of free) {
      if (Math.abs(bot.level - tank.level) !== gap || lacking[bot.role] === 0 || !mayCome(bot)) continue;
      lacking[bot.role]--;
      if (company.push(bot) === headcount(wanted)) return company;
    }
  }
  return company;
}

/** A battle rules out an outing in its hour, in the next, and in the one in which it must set out. */
function leavesFree(block: Block, hour: number): boolean {
  return block.intent === 'siege' ? Math.abs(hour - block.hour) > 1 : hour - block.hour > HOURS_BETWEEN;
}

function isCrowded({ levels, mostAlike }: Hour, level: number): boolean {
  const alike = levels.filter((other) => other < MAX_LEVEL && Math.abs(other - level) < APART_LEVELS);
  return level < MAX_LEVEL && alike.length >= mostAlike;
}

function destinationFor(context: Hour, entry: CatalogEntry, tank: Candidate): WorldMap | undefined {
  const places = context.destinations.for(entry.intent, tank).filter(({ map }) => mayGo(context, entry, tank, map));
  return pickWeighted(context.random, places, ({ appeal }) => appeal)?.map;
}

/** A map with a lockout is for once a day. */
function mayGo({ destinations }: Hour, entry: CatalogEntry, bot: Candidate, map: WorldMap): boolean {
  if (difficultyFor(map, USUAL_WISH)?.resetDays && bot.booked.some(({ place }) => place === map.id)) return false;
  return destinations
    .for(entry.intent, bot)
    .some((destination) => destination.map === map && allows(entry, destination));
}
