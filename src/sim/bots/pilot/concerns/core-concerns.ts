import type { Concern } from '../bot.ts';
import { dead } from './dead.ts';
import { dodge } from './dodge.ts';
import { flee } from './danger.ts';
import { defend } from './danger.ts';
import { answer } from './courtesy.ts';
import { recover } from './upkeep.ts';
import { loot } from './upkeep.ts';
import { thank } from './courtesy.ts';
import { activity } from './activity.ts';

/** Features put theirs in between. */
export const CORE_CONCERNS: readonly Concern[] = [dead, dodge, flee, defend, answer, recover, loot, thank, activity];
