// Mechanics that ask something of a group, bosses' phases, and how bots answer and explain them.
import { withNewFields } from '../../kernel/slices.ts';
import type { Feature } from '../../sim/feature.ts';
import { explainBoss, tellOfBosses } from './bot/advice.ts';
import { answeringHazard, watchHazards } from './bot/hazards.ts';
import { announcePhase, HAZARD_MECHANICS } from './mechanics.ts';
import { BOSS_EVENTS } from './protocol.ts';
import { bossSharedSchema, bossZoneSchema } from './state.ts';
import { countInterrupt, hazardViews, kitedBy, runHazards } from './strikes.ts';

export const bosses: Feature = {
  name: 'bosses',
  version: 2,
  migrations: [
    {
      change: 'Bosses have hazards and phases.',
      zone: withNewFields({ hazards: [], bossPhases: [] }),
      zoneBots: withNewFields({ explained: [] }),
    },
  ],
  dependsOn: ['talk'],
  state: {
    zone: { schema: bossZoneSchema, initial: () => ({ hazards: [], bossPhases: [] }) },
    zoneBots: { schema: bossSharedSchema, initial: () => ({ explained: [] }) },
  },
  events: BOSS_EVENTS,
  mechanics: HAZARD_MECHANICS,
  on: {
    usingMechanics: announcePhase,
    interrupted: countInterrupt,
    preyOf: kitedBy,
    slain({ state }, { id }) {
      if (state.bossPhases.length > 0) state.bossPhases = state.bossPhases.filter(({ boss }) => boss !== id);
    },
    glancing(bot) {
      if (bot.context.isInside) explainBoss(bot);
      return watchHazards(bot);
    },
    replyTo: tellOfBosses,
  },
  jobs: [{ owner: 'zone', run: runHazards }],
  views: { self: (zone, self) => ({ hazards: hazardViews(zone, self) }) },
  concerns: [{ before: 'flee', concern: answeringHazard }],
  notices: { hazard: (bot) => bot.wake(bot.context.tick + 1) },
};
