import type { Concern } from '../bot.ts';
import { activity } from './activity.ts';
import { answer, thank } from './courtesy.ts';
import { defend, flee } from './danger.ts';
import { dead } from './dead.ts';
import { dodge } from './dodge.ts';
import { loot, recover } from './upkeep.ts';

/** Features put theirs in between. */
export const CORE_CONCERNS: readonly Concern[] = [dead, dodge, flee, defend, answer, recover, loot, thank, activity];
