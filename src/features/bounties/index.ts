// Bounty boards, which pay for kills, harvests and cleared dungeons.
import type { Feature } from '../../sim/feature.ts';
import { bountyPilotSchema, visitBoard, wantedAt } from './bot.ts';
import { CHAOS } from './chaos.ts';
import { BOUNTY_EVENTS, BOUNTY_REFUSALS, bountyCharacterSchema, bountyCommandSchema } from './protocol.ts';
import { reconcileBounties } from './reconcile.ts';
import { unfinishedHarvests } from './rules.ts';
import { BOUNTY_ENTRIES } from './typed.ts';
import { claimBounty, countToward, dropBounty, giveUpBounty, offersInReach, takeBounty } from './zone.ts';

export const bounties: Feature = {
  name: 'bounties',
  version: 1,
  dependsOn: ['crafting', 'flight', 'instances'],
  state: {
    character: { schema: bountyCharacterSchema, initial: () => ({ bounties: [] }), journalled: ['bounties'] },
    bot: { schema: bountyPilotSchema, initial: () => ({ boardAt: 0 }) },
  },
  schemas: { commands: bountyCommandSchema },
  typed: BOUNTY_ENTRIES,
  refusals: BOUNTY_REFUSALS,
  events: BOUNTY_EVENTS,
  commands: { 'bounty-take': takeBounty, 'bounty-claim': claimBounty, 'bounty-drop': dropBounty },
  on: {
    killed: (zone, character, { id }) => countToward(zone, character, 'kill', id),
    gathered: (zone, character, { id }) => countToward(zone, character, 'gather', id),
    cleared: (zone, character) => countToward(zone, character, 'dungeon', zone.map.id),
    changedProfession(zone, character) {
      for (const bounty of unfinishedHarvests(character.bounties)) giveUpBounty(zone, character, bounty);
    },
    diversion: visitBoard,
    favours: wantedAt,
  },
  views: {
    self: (zone, self) => ({
      bounties: self.bounties.map((bounty) => ({ ...bounty })),
      board: offersInReach(zone, self)?.map((offer) => ({ ...offer })) ?? null,
    }),
  },
  reconcile: reconcileBounties,
  chaos: CHAOS,
};
