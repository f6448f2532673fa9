import type { ClientFeature } from '../feature.ts';
import { appointments } from './appointments/index.ts';
import { bosses } from './bosses/index.ts';
import { bounties } from './bounties/index.ts';
import { builds } from './builds/index.ts';
import { chat } from './chat/index.ts';
import { chronicle } from './chronicle/index.ts';
import { crafting } from './crafting/index.ts';
import { duels } from './duels/index.ts';
import { flight } from './flight/index.ts';
import { friends } from './friends/index.ts';
import { groups } from './groups/index.ts';
import { guilds } from './guilds/index.ts';
import { instances } from './instances/index.ts';
import { loot } from './loot/index.ts';
import { mail } from './mail/index.ts';
import { market } from './market/index.ts';
import { parties } from './parties/index.ts';
import { quests } from './quests/index.ts';
import { siege } from './siege/index.ts';
import { talk } from './talk/index.ts';
import { ties } from './ties/index.ts';
import { trade } from './trade/index.ts';
import { travel } from './travel/index.ts';
import { vault } from './vault/index.ts';

/** Each comes after those that it uses. */
export const FEATURES: readonly ClientFeature[] = [
  friends,
  chat,
  crafting,
  parties,
  flight,
  travel,
  builds,
  instances,
  loot,
  bosses,
  groups,
  talk,
  guilds,
  siege,
  duels,
  mail,
  vault,
  market,
  trade,
  bounties,
  quests,
  ties,
  chronicle,
  appointments,
];
