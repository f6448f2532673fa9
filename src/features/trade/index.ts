// Trade between two characters.

import { withNewFields } from '../../kernel/slices.ts';
import { charactersIn } from '../../sim/engine/stored/snapshot.ts';
import type { Feature } from '../../sim/feature.ts';
import { BARTER_NOTICES, barterPilotSchema, trading } from './bot.ts';
import { CHAOS } from './chaos.ts';
import { hasOffer, replyToTrader } from './haggling.ts';
import { BARTER_EVENTS, BARTER_REFUSALS, barterCharacterSchema, barterCommandSchema } from './protocol.ts';
import { endBarters } from './reconcile.ts';
import { BARTER_ENTRIES } from './typed.ts';
import { agreeToBarter, barter, barterView, cancelBarter, endBarter, keepBarter, offerBarter } from './zone.ts';

export const trade: Feature = {
  name: 'trade',
  version: 2,
  migrations: [{ change: 'A bot haggles in words.', bot: withNewFields({ deal: null }) }],
  dependsOn: ['ties', 'talk', 'duels', 'market'],
  state: {
    character: { schema: barterCharacterSchema, initial: () => ({ barter: null }) },
    bot: { schema: barterPilotSchema, initial: () => ({ offeredIn: 0, deal: null }) },
  },
  schemas: { commands: barterCommandSchema },
  typed: BARTER_ENTRIES,
  refusals: BARTER_REFUSALS,
  events: BARTER_EVENTS,
  commands: { barter, 'barter-offer': offerBarter, 'barter-agree': agreeToBarter, 'barter-cancel': cancelBarter },
  on: {
    attended(zone, character) {
      if (character.barter) keepBarter(zone, character);
    },
    replyTo: replyToTrader,
    hasReplyTo: hasOffer,
    leaving: endBarter,
    beginningDuel: endBarter,
    uprooted(character) {
      character.barter = null;
    },
    isDealing: (character) => character.barter !== null,
  },
  views: { self: (zone, self) => ({ barter: barterView(zone, self) }) },
  concerns: [{ before: 'recover', concern: trading }],
  notices: BARTER_NOTICES,
  holdings: {
    // A trade that the replay has left open may have been finished before, and would then count twice.
    reinstate({ snapshot, people }) {
      const ids = people.map(({ person }) => person.character.id);
      for (const character of charactersIn(snapshot))
        if (character.barter && (ids.includes(character.id) || ids.includes(character.barter.partner)))
          character.barter = null;
    },
  },
  reconcile: endBarters,
  invariants: ({ zones }) =>
    zones.flatMap(({ zone: { characters } }) =>
      characters
        .filter(
          ({ id, barter }) => barter && characters.find((other) => other.id === barter.partner)?.barter?.partner !== id,
        )
        .map(({ name }) => `${name} trades with nobody.`),
    ),
  chaos: CHAOS,
};
