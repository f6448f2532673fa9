// Dungeon and raid hours are planned for whole companies, so that everyone who is sent can find a group.
import type { Content } from '../../../content/content.ts';
import type { CatalogEntry, Intent } from '../../../content/schema/bots.ts';
import { MAX_LEVEL } from '../../../content/schema/common.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import { chance, fraction, pick, pickWeighted, type Random } from '../../../kernel/random.ts';
import { allows, type Block, covers, type Planned, suits, weightFor } from '../../../sim/bots/planner/day-plan.ts';
import type { Destinations } from '../../../sim/bots/planner/destinations.ts';
import { capitalsFor } from '../../../sim/bots/planner/destinations.ts';
import { difficultyFor, isGearedFor, USUAL_WISH } from '../../instances/rules.ts';
import type { Role, Roles } from '../../parties/protocol.ts';
import { PARTY_SIZE } from '../../parties/protocol.ts';
import { compositionFor, headcount } from '../../parties/rules.ts';

/** A company's members lie this near to its tank, which leaves room for levels gained during the day. */
const NEAR_LEVELS = 2;
/** Companies of one hour are this far apart, so that they do not recruit each other's members. */
const APART_LEVELS = 9;
/** For each so many bots of a faction, one more company may be nearer than that. */
const BOTS_PER_COMPANY = 500;
/** Between a bot's outings lie at least this many hours, one of them the preparation. */
const HOURS_BETWEEN = 2;

/** Each raid map's first raid of a day is tried about this hour. */
const PRIME_TIME = 20;
/** Someone with this much more than a raid's gear score has little to gain there. */
const OVERGEARED = 1.2;

export interface Candidate extends Planned {
  id: number;
  role: Role;
  gearScore?: number;
  /** The maps to which a lockout still binds it. */
  lockouts: string[];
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

interface Share {
  bot: Candidate;
  /** The chance that it would have drawn the entry by itself. */
  share: number;
}

/** Adds to the candidates' `booked`. They are all of one faction. */
export function bookOutings(
  day: Omit<Hour, 'hour' | 'levels' | 'mostAlike'>,
  catalog: readonly CatalogEntry[],
  candidates: readonly Candidate[],
  firstHour: number,
): void {
  const weights = candidates.map((bot) =>
    catalog.map((entry) => (suits(entry, bot) ? weightFor(entry, bot.personality) : 0)),
  );
  const mostAlike = Math.max(1, Math.round(candidates.length / BOTS_PER_COMPANY));
  const hours = Array.from({ length: Math.max(0, 24 - firstHour) }, (_, index) => {
    const context: Hour = { ...day, hour: firstHour + index, levels: [], mostAlike };
    const open = catalog.map((entry) => covers(entry.hours, context.hour));
    const totals = weights.map((own) => own.reduce((sum, weight, at) => sum + (open[at] ? weight : 0), 0));
    const sharesOf = (entry: number): Share[] =>
      (open[entry] ? candidates : [])
        .map((bot, at) => ({ bot, share: (weights[at]?.[entry] ?? 0) / (totals[at] || 1) }))
        .filter(({ share }) => share > 0);
    return { context, sharesOf };
  });
  // Raids first: they need the most from one level.
  for (const [index, entry] of catalog.entries())
    if (entry.intent === 'raid')
      bookRaids(
        day,
        entry,
        hours.map(({ context, sharesOf }) => ({ context, shares: sharesOf(index) })),
      );
  for (const { context, sharesOf } of hours) {
    for (const [index, entry] of catalog.entries()) {
      const shares = entry.intent === 'instance' ? sharesOf(index) : [];
      for (const veterans of shares.length > 0 ? [true, false] : [])
        bookDungeons(
          context,
          entry,
          shares.filter(({ bot }) => (bot.level === MAX_LEVEL) === veterans),
        );
    }
  }
}

/** Those who are free, the keenest first. */
function freeAmong({ random, hour }: Hour, shares: readonly Share[]): Candidate[] {
  return shares
    .filter(({ bot }) => bot.booked.every((block) => leavesFree(block, hour)))
    .map(({ bot, share }) => ({ bot, order: (fraction(random) + bot.booked.length / 4) / share }))
    .sort((a, b) => a.order - b.order)
    .map(({ bot }) => bot);
}

function bookCompany(
  { content, random, hour, levels }: Hour,
  intent: Intent,
  map: WorldMap,
  company: readonly Candidate[],
): void {
  const [first] = company;
  if (!first) return;
  const meeting = chance(random, 0.7)
    ? first.capital
    : (pick(random, capitalsFor(content, first.faction)) ?? first.capital);
  for (const bot of company)
    bot.booked.push({ hour: hour - 1, intent: 'groupformation', place: meeting }, { hour, intent, place: map.id });
  levels.push(first.level);
}

/** The hardest map has the first pick. Each gets about as many bots as would have drawn it, and one raid if it can. */
function bookRaids(
  { content, random }: Pick<Hour, 'content' | 'random'>,
  entry: CatalogEntry,
  hours: readonly { context: Hour; shares: Share[] }[],
): void {
  const raids = [...content.maps.values()]
    .flatMap((map) => {
      const difficulty = map.kind === 'raid' && difficultyFor(map, USUAL_WISH);
      return difficulty ? { map, difficulty, gearScore: difficulty.gearScore ?? 0 } : [];
    })
    .sort((a, b) => b.gearScore - a.gearScore || b.difficulty.players - a.difficulty.players);
  const keenness = (bot: Candidate, { difficulty, gearScore }: (typeof raids)[number]): number =>
    !isGearedFor(bot, difficulty) ? 0 : gearScore > 0 && (bot.gearScore ?? 0) > OVERGEARED * gearScore ? 0.2 : 1;
  for (const raid of raids) {
    const { map, difficulty } = raid;
    const wanted = compositionFor(difficulty.players);
    const shareIn = ({ bot, share }: Share): Share => ({
      bot,
      share: (share * keenness(bot, raid)) / (raids.reduce((sum, other) => sum + keenness(bot, other), 0) || 1),
    });
    const open = hours.map(({ context, shares }) => ({
      context,
      shares: shares.map(shareIn).filter(({ share }) => share > 0),
    }));
    const expected =
      open.flatMap(({ shares }) => shares).reduce((sum, { share }) => sum + share, 0) / difficulty.players;
    let companies = Math.max(1, Math.floor(expected + fraction(random)));
    const fromPrimeTime = open
      .map((each) => ({ ...each, order: Math.abs(each.context.hour - PRIME_TIME) + 3 * fraction(random) }))
      .sort((a, b) => a.order - b.order);
    // A large realm has more raids than hours.
    for (let isBooking = true; isBooking && companies > 0; ) {
      const before = companies;
      for (const { context, shares } of fromPrimeTime) {
        const free = companies > 0 ? freeAmong(context, shares).filter((bot) => mayGo(context, entry, bot, map)) : [];
        const company = firstCompanyAmong(free, wanted);
        if (!company) continue;
        bookCompany(context, entry.intent, map, company);
        companies--;
      }
      isBooking = companies < before;
    }
  }
}

/** Books about as many bots as would have drawn the entry by themselves, the keenest most often. */
function bookDungeons(context: Hour, entry: CatalogEntry, shares: readonly Share[]): void {
  const wanted = compositionFor(PARTY_SIZE);
  const expected = shares.reduce((sum, { share }) => sum + share, 0) / PARTY_SIZE;
  let companies = Math.floor(expected + fraction(context.random));
  const free = freeAmong(context, shares);
  const taken = new Set<Candidate>();
  for (const tank of free) {
    if (companies === 0) return;
    if (tank.role !== 'tank' || taken.has(tank) || isCrowded(context, tank.level)) continue;
    const map = destinationFor(context, entry, tank);
    if (!map) continue;
    const company = companyAround(tank, free, wanted, (bot) => !taken.has(bot) && mayGo(context, entry, bot, map));
    if (company.length < PARTY_SIZE) continue;
    for (const bot of company) taken.add(bot);
    bookCompany(context, entry.intent, map, [tank, ...company.filter((bot) => bot !== tank)]);
    companies--;
  }
}

function firstCompanyAmong(free: readonly Candidate[], wanted: Roles): Candidate[] | undefined {
  const tanks = new Map(free.filter(({ role }) => role === 'tank').map((tank) => [tank.level, tank]));
  for (const tank of tanks.values()) {
    const company = companyAround(
      tank,
      free,
      wanted,
      ({ level }) => (level === MAX_LEVEL) === (tank.level === MAX_LEVEL),
    );
    if (company.length === headcount(wanted)) return company;
  }
  return undefined;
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
  if (block.intent === 'groupformation') return true;
  return Math.abs(hour - block.hour) > (block.intent === 'siege' ? 1 : HOURS_BETWEEN);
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
  if (bot.lockouts.includes(map.id)) return false;
  if (difficultyFor(map, USUAL_WISH)?.resetDays && bot.booked.some(({ place }) => place === map.id)) return false;
  return destinations
    .for(entry.intent, bot)
    .some((destination) => destination.map === map && allows(entry, destination));
}
