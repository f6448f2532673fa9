import { BOUNTY_REFUSALS } from '../../../src/features/bounties/protocol.ts';
import { BOUNTY_ENTRIES } from '../../../src/features/bounties/typed.ts';
import { CHAT_REFUSALS } from '../../../src/features/chat/protocol.ts';
import { CHAT_ENTRIES } from '../../../src/features/chat/typed.ts';
import { CRAFTING_REFUSALS } from '../../../src/features/crafting/protocol.ts';
import { CRAFTING_ENTRIES } from '../../../src/features/crafting/typed.ts';
import { DUEL_REFUSALS } from '../../../src/features/duels/protocol.ts';
import { DUEL_ENTRIES } from '../../../src/features/duels/typed.ts';
import { FLIGHT_REFUSALS } from '../../../src/features/flight/protocol.ts';
import { FLIGHT_ENTRIES } from '../../../src/features/flight/typed.ts';
import { CONTACT_REFUSALS } from '../../../src/features/friends/protocol.ts';
import { CONTACT_ENTRIES } from '../../../src/features/friends/typed.ts';
import { GROUP_REFUSALS } from '../../../src/features/groups/protocol.ts';
import { GUILD_REFUSALS } from '../../../src/features/guilds/protocol.ts';
import { GUILD_ENTRIES } from '../../../src/features/guilds/typed.ts';
import { INSTANCE_REFUSALS } from '../../../src/features/instances/protocol.ts';
import { INSTANCE_ENTRIES } from '../../../src/features/instances/typed.ts';
import { PARTY_REFUSALS } from '../../../src/features/parties/protocol.ts';
import { PARTY_ENTRIES } from '../../../src/features/parties/typed.ts';
import { SIEGE_REFUSALS } from '../../../src/features/siege/protocol.ts';
import { SIEGE_ENTRIES } from '../../../src/features/siege/typed.ts';
import { BARTER_REFUSALS } from '../../../src/features/trade/protocol.ts';
import { BARTER_ENTRIES } from '../../../src/features/trade/typed.ts';
import { TRAVEL_REFUSALS } from '../../../src/features/travel/protocol.ts';
import { TRAVEL_ENTRIES } from '../../../src/features/travel/typed.ts';

export const FEATURES = [
  { name: 'friends', refusals: CONTACT_REFUSALS, entries: CONTACT_ENTRIES },
  { name: 'chat', refusals: CHAT_REFUSALS, entries: CHAT_ENTRIES },
  { name: 'crafting', refusals: CRAFTING_REFUSALS, entries: CRAFTING_ENTRIES },
  { name: 'parties', refusals: PARTY_REFUSALS, entries: PARTY_ENTRIES },
  { name: 'flight', refusals: FLIGHT_REFUSALS, entries: FLIGHT_ENTRIES },
  { name: 'travel', refusals: TRAVEL_REFUSALS, entries: TRAVEL_ENTRIES },
  { name: 'instances', refusals: INSTANCE_REFUSALS, entries: INSTANCE_ENTRIES },
  { name: 'groups', refusals: GROUP_REFUSALS, entries: [] },
  { name: 'guilds', refusals: GUILD_REFUSALS, entries: GUILD_ENTRIES },
  { name: 'siege', refusals: SIEGE_REFUSALS, entries: SIEGE_ENTRIES },
  { name: 'duels', refusals: DUEL_REFUSALS, entries: DUEL_ENTRIES },
  { name: 'trade', refusals: BARTER_REFUSALS, entries: BARTER_ENTRIES },
  { name: 'bounties', refusals: BOUNTY_REFUSALS, entries: BOUNTY_ENTRIES },
];
