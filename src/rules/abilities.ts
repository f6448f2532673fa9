import { ticks } from '../kernel/time.ts';

/** After any ability, all of them wait this long, less any haste. */
export const SHARED_COOLDOWN = ticks(1.5);

/** The key among a character's cooldowns that all potions share. */
export const POTION_COOLDOWN_KEY = 'potion';
export const HOME_COOLDOWN_KEY = 'home';

/** An effect `to: party` reaches this many tiles, and one `to: nearby` this many. */
export const PARTY_TILES = 12;
export const NEARBY_TILES = 3;
