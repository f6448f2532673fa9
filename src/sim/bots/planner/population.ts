// Who lives in a realm: the pack's named bots, and then cohorts that could make a team.

import { type Content, findPlace } from '../../../content/content.ts';
import type { NameParts } from '../../../content/schema/bots.ts';
import type { CharacterClass, Role } from '../../../content/schema/classes.ts';
import { MAX_LEVEL } from '../../../content/schema/common.ts';
import { isInstance } from '../../../content/world-map.ts';
import { type Area, clamp, type Point } from '../../../kernel/geometry.ts';
import { between, chance, createRandom, pick, pickWeighted, type Random } from '../../../kernel/random.ts';
import { tileIn } from '../../../nav/grid.ts';
import { navigatorOf } from '../../../nav/navigator.ts';
import type { BotSheet, CharacterSheet } from '../../../protocol/inputs.ts';
import { roleOf, specsOf } from '../../../rules/builds.ts';
import type { Orders } from '../orders.ts';
import { fitOf, spotsFor } from '../places.ts';

const COHORT: Role[] = ['tank', 'damage', 'healer', 'damage', 'damage'];
/** Of every five cohorts, these are at the highest level. */
const VETERAN_COHORTS = [1, 3];
/** Multiples of this, taken modulo 1, spread evenly however many there are. */
const GOLDEN_RATIO = 0.618_033_988_749_895;
/** A class is this much rarer in a role that only a later specialisation gives it. */
const SIDE_ROLE = 0.4;
/** A rung of the endgame has veterans in proportion to this, plus the size of its largest group. */
const RUNG_BASE = 20;
const LONGEST_NAME = 12;
/** Those who start at a hunting ground stand this far outside it. */
const CAMP_MARGIN = 5;

export interface Recruit {
  /** What its specialisation must be good for. */
  role: Role;
  sheet: CharacterSheet;
  bot: BotSheet;
}

/** Members who are drafted together, of one faction and about one level. */
export function cohortOf(number: number): number {
  return Math.floor(number / COHORT.length);
}

/** The population's member with this number, counted from 0. */
export function draft(content: Content, seed: number, number: number, isTaken: (name: string) => boolean): Recruit {
  const random = createRandom(seed, `recruit ${number}`);
  const candidate = content.namedBots[number];
  const named = candidate && !isTaken(candidate.name) ? candidate : null;
  const { faction, class: characterClass, level } = named ?? cohortMember(content, random, number);
  const gearScore = level === MAX_LEVEL ? veteransGear(content, number) : 0;
  const reserved = (name: string): boolean => isTaken(name) || content.namedBots.some((bot) => bot.name === name);
  return {
    role: (!named && COHORT[number % COHORT.length]) || roleOf(content, { class: characterClass }),
    sheet: {
      ...(gearScore > 0 && { gearScore }),
      name: named?.name ?? inventName(random, content.nameParts, reserved),
      faction,
      class: characterClass,
      profession: named?.profession ?? pick(random, [...content.professions.keys()]) ?? null,
      level,
      // About what a bot of that level has in an old realm, so that the money supply starts level.
      zen: between(random, 85, 135) * (level - 1) * level,
      place: null,
      starterKit: true,
      account: null,
    },
    bot: { traits: named?.traits ?? {}, language: named?.language ?? null, intent: null },
  };
}

function cohortMember(
  content: Content,
  random: Random,
  number: number,
): { faction: string; class: string; level: number } {
  const cohort = cohortOf(number);
  const factions = [...content.factions.keys()];
  const classes = [...content.classes.values()];
  const role = COHORT[number % COHORT.length];
  const aptitude = ({ id }: CharacterClass): number =>
    roleOf(content, { class: id }) === role
      ? 1
      : specsOf(content, id).some((spec) => spec.role === role)
        ? SIDE_ROLE
        : 0;
  const ofRole = classes.filter((each) => aptitude(each) > 0);
  const cohortLevel = 1 + Math.floor(((cohort * GOLDEN_RATIO) % 1) * (MAX_LEVEL - 1));
  return {
    faction: factions[cohort % factions.length] ?? '',
    class:
      pickWeighted(random, ofRole.length > 0 ? ofRole : classes, (each) => each.frequency * (aptitude(each) || 1))
        ?.id ?? '',
    level: VETERAN_COHORTS.includes(cohort % 5)
      ? MAX_LEVEL
      : clamp(cohortLevel + between(random, -1, 1), 1, MAX_LEVEL - 1),
  };
}

/** A cohort of veterans has the gear for one of the pack's hardest difficulties, or for none. */
function veteransGear({ maps }: Content, number: number): number {
  const rungs = new Map([[0, RUNG_BASE]]);
  for (const { gearScore, players } of [...maps.values()].flatMap(({ difficulties }) => difficulties))
    if (gearScore) rungs.set(gearScore, Math.max(rungs.get(gearScore) ?? 0, RUNG_BASE + players));
  const total = [...rungs.values()].reduce((sum, weight) => sum + weight);
  let left = ((cohortOf(number) * Math.SQRT2) % 1) * total;
  for (const [gearScore, weight] of rungs) {
    left -= weight;
    if (left < 0) return gearScore;
  }
  return 0;
}

function inventName(
  random: Random,
  { starts, middles, endings }: NameParts,
  isTaken: (name: string) => boolean,
): string {
  for (let attempt = 0; ; attempt++) {
    const middle = chance(random, 0.35) ? pick(random, middles) : '';
    const plain = `${pick(random, starts)}${middle}${pick(random, endings)}`;
    // Only when the parts run out do names get numbers.
    const suffix = attempt < 20 ? '' : String(between(random, 2, attempt * attempt));
    const name = plain.slice(0, LONGEST_NAME - suffix.length) + suffix;
    if ((suffix || name === plain) && !isTaken(name)) return name;
  }
}

/** What those of this level have mostly saved up for. */
export function savedUpFor(content: Content, random: Random, level: number): string[] {
  const gear = (['licence', 'mount'] as const).flatMap(
    (kind) => [...content.items.values()].find((item) => item.kind === kind) ?? [],
  );
  const least = Math.max(...gear.map((item) => item.level));
  return gear.length === 2 && chance(random, (level - least) / (MAX_LEVEL - least || 1))
    ? gear.map(({ id }) => id)
    : [];
}

/** Where a new bot is found, already at the place of its orders. `area` is where on that map a feature wants it. */
export function startingPoint(
  content: Content,
  random: Random,
  orders: Orders,
  level: number,
  area: Area | undefined,
): (Point & { map: string }) | null {
  const map = findPlace(content.maps, orders.place)?.map;
  if (!map || isInstance(map)) return null;
  if (area) return { map: map.id, ...tileIn(map, random, area) };
  const spot = pickWeighted(random, spotsFor(content, map, orders.intent, level), (candidate) =>
    fitOf(candidate, level),
  );
  const radius = spot ? spot.radius + (spot.levels ? CAMP_MARGIN : 0) : CAMP_MARGIN;
  return { map: map.id, ...navigatorOf(map).tileNear(random, spot ?? map.entry, radius) };
}
