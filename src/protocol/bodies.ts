import type { AuraKind } from '../content/schema/classes.ts';
import type { Slot } from '../content/schema/items.ts';
import type { Point } from '../kernel/geometry.ts';
import type { Barter } from './barter.ts';
import type { Bounty } from './bounties.ts';
import type { Pose } from './commands.ts';
import type { Badge } from './guilds.ts';
import type { Life, Stack, TaskKind } from './views.ts';

/** Characters' ids come from the realm and lie below this. Each zone numbers its own things from here. */
export const FIRST_ZONE_ID = 100_000_000;

/** In a field that holds an id: nobody. */
export const NOBODY = 0;

/** In place of a tile to walk toward. */
export const NO_GOAL = -1;

export interface Aura {
  kind: AuraKind;
  /** Health a second, health to absorb, or a share, by its kind. */
  amount: number;
  source: number;
  until: number;
}

/** `strike` hits the target when it is in range; `pursue` also walks after it. */
export type Stance = 'peace' | 'strike' | 'pursue';

/** What characters, monsters and pets have in common. Times are ticks. */
export interface Body extends Point {
  id: number;
  facing: number;
  phase: number;
  /** When the zone next attends to it, or NEVER. */
  wakeAt: number;
  life: Life;
  level: number;
  health: number;
  maxHealth: number;
  power: number;
  /** The tile that it walks toward, or NO_GOAL. */
  goal: number;
  /** Tiles still to walk, last step first. Empty with a goal means that the search is still to be made. */
  path: number[];
  /** When the step in hand ends, in hundredths of a tick: a tile takes no whole number of ticks. */
  strideEnds: number;
  target: number;
  stance: Stance;
  strikeAt: number;
  fightingUntil: number;
  auras: Aura[];
  /** When auras and recovery next take effect, or NEVER. */
  pulseAt: number;
}

/** Something that takes time, and is broken off by moving. */
export interface Task {
  kind: TaskKind;
  /** The id of the ability, item, resource or recipe. */
  subject: string;
  target: number;
  started: number;
  ends: number;
}

/** Half of a ferry crossing or taxi flight: out from one stop, or in to the other on the next map. */
export interface Ride {
  link: string;
  vehicle: 'ferry' | 'taxi';
  leg: 'out' | 'in';
  from: Point;
  to: Point;
  starts: number;
  ends: number;
}

/** Both duellists hold one, each naming the other. */
export interface Duel extends Point {
  opponent: number;
  stage: 'asking' | 'asked' | 'on';
  since: number;
}

export interface Character extends Body {
  kind: 'character';
  name: string;
  faction: string;
  class: string;
  profession: string;
  map: string;
  experience: number;
  mana: number;
  skill: number;
  zen: number;
  bag: Stack[];
  gear: Partial<Record<Slot, string>>;
  wear: number;
  cooldowns: Record<string, number>;
  readyAt: number;
  /** Each line or emote pushes this later; too far ahead, and they are refused. */
  talkDebtUntil: number;
  pose: Pose;
  task: Task | null;
  ride: Ride | null;
  flying: boolean;
  /** Where the dungeon browser took it from, and its way out leads back to. */
  returnTo: (Point & { map: string }) | null;
  corpse: Point | null;
  /** Who has really hurt it in this fight, first first. */
  attackers: number[];
  /** Whether its pet lives. The pet's body is made anew on each map. */
  hasPet: boolean;
  pet: number;
  duel: Duel | null;
  /** From when, and until when, other characters have kept hurting it. */
  feudSince: number;
  feudUntil: number;
  /** When its AFK flag was set, or NEVER. */
  afkSince: number;
  /** When it last did anything, and when the realm was last told of that. */
  activeAt: number;
  reportedAt: number;
  /** When an item of its party's last fell to it. */
  luckyAt: number;
  badge: Badge | null;
  bounties: Bounty[];
  barter: Barter | null;
}

/** What the realm knows of every character. */
export interface CharacterSummary {
  id: number;
  name: string;
  faction: string;
  class: string;
  profession: string;
  level: number;
  map: string;
  /** Only while it is in a copy that the dungeon browser took it to. */
  returnTo?: Point & { map: string };
}

export function summaryOf({
  id,
  name,
  faction,
  class: characterClass,
  profession,
  level,
  map,
  returnTo,
}: Character): CharacterSummary {
  return {
    id,
    name,
    faction,
    class: characterClass,
    profession,
    level,
    map,
    ...(returnTo && { returnTo: { ...returnTo } }),
  };
}
