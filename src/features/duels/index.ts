// Fights by consent, anywhere, that nobody dies of.

import { z } from 'zod';
import { upFrom } from '../../kernel/slices.ts';
import type { Feature } from '../../sim/feature.ts';
import { masterOf } from '../../sim/zone/combat/sides.ts';
import { answerDare, considerChallenge, DUEL_NOTICES, duelling } from './bot.ts';
import { CHAOS } from './chaos.ts';
import { DUEL_EVENTS, DUEL_REFUSALS, duelCharacterSchema, duelCommandSchema } from './protocol.ts';
import { endRespite, keepRespite, recoverFromDuel } from './respite.ts';
import { DUEL_ENTRIES } from './typed.ts';
import { answerIfChallenged, duel, duelView, endDuel, forfeit, keepDuel, separation } from './zone.ts';

export { spar } from './bot.ts';

export const duels: Feature = {
  name: 'duels',
  version: 2,
  migrations: [
    {
      change: 'A duellist recovers afterwards.',
      character: upFrom(z.looseObject({ health: z.number() }), (old) => ({
        ...old,
        healthBeforeDuel: old.health,
        respiteUntil: 0,
      })),
    },
  ],
  dependsOn: ['parties', 'talk'],
  state: {
    character: { schema: duelCharacterSchema, initial: () => ({ duel: null, healthBeforeDuel: 0, respiteUntil: 0 }) },
  },
  schemas: { commands: duelCommandSchema },
  typed: DUEL_ENTRIES,
  refusals: DUEL_REFUSALS,
  events: DUEL_EVENTS,
  commands: { duel, forfeit },
  overrides: { accept: answerIfChallenged, decline: answerIfChallenged },
  on: {
    attended(zone, character) {
      if (character.respiteUntil !== 0) keepRespite(zone, character);
      if (character.duel) keepDuel(zone, character, character.duel);
    },
    recovering(character) {
      if (character.respiteUntil !== 0) recoverFromDuel(character);
    },
    leaving(zone, character) {
      endDuel(zone, character, 'lost');
      endRespite(zone, character);
    },
    disconnected: (zone, character) => endDuel(zone, character, 'lost'),
    uprooted(character) {
      character.duel = null;
    },
    isDealing: (character) => character.duel !== null,
    sparringPartnerOf: ({ duel }) => (duel?.stage === 'on' ? duel.opponent : undefined),
    separation,
    immunity: (zone, target) => (masterOf(zone, target)?.respiteUntil ? 'after-duel' : undefined),
    attacking: endRespite,
    beaten: (zone, character) => endDuel(zone, character, 'lost'),
    opponentOf: ({ self }) => self.duel?.opponent,
    replyTo: answerDare,
    thinking: considerChallenge,
  },
  views: { self: duelView },
  concerns: [{ before: 'tend', concern: duelling }],
  notices: DUEL_NOTICES,
  invariants: ({ zones }) =>
    zones.flatMap(({ zone: { characters } }) =>
      characters
        .filter(({ id, duel }) => duel && characters.find((other) => other.id === duel.opponent)?.duel?.opponent !== id)
        .map(({ name }) => `${name} duels with nobody.`),
    ),
  chaos: CHAOS,
};
