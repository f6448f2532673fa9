// Choosing a specialisation and talents. What they do in a fight is the core's.
import { z } from 'zod';
import { withNewFields } from '../../kernel/slices.ts';
import { buildOf, specOf, talentsOf } from '../../rules/builds.ts';
import type { Feature } from '../../sim/feature.ts';
import { tellOfBuilds } from './answers.ts';
import { makeChoices } from './bot.ts';
import { CHAOS } from './chaos.ts';
import { BUILD_EVENTS, BUILD_REFUSALS, buildCommandSchema } from './protocol.ts';
import { BUILD_ENTRIES } from './typed.ts';
import { chooseSpec, chooseTalent, listBuild, tellOfLearning } from './zone.ts';

export const builds: Feature = {
  name: 'builds',
  version: 2,
  migrations: [{ change: 'Bots choose builds.', bot: withNewFields({ choseAtLevel: 0 }) }],
  dependsOn: ['talk'],
  state: { bot: { schema: z.strictObject({ choseAtLevel: z.number() }), initial: () => ({ choseAtLevel: 0 }) } },
  schemas: { commands: buildCommandSchema },
  typed: BUILD_ENTRIES,
  refusals: BUILD_REFUSALS,
  events: BUILD_EVENTS,
  commands: { spec: chooseSpec, talent: chooseTalent, build: listBuild },
  on: {
    levelled: tellOfLearning,
    glancing: makeChoices,
    // At the highest level, no new level makes it look at a choice that it has put off.
    entered({ pilot }) {
      pilot.choseAtLevel = 0;
    },
    replyTo: tellOfBuilds,
    inspection: ({ content }, _member, character) => ({
      spec: specOf(content, character)?.id ?? null,
      talents: talentsOf(content, character).map(({ id }) => id),
      abilities: buildOf(content, character).abilities.map(({ id }) => id),
      gearScore: character.gearScore,
    }),
  },
  chaos: CHAOS,
};

declare module '../../sim/extensions.ts' {
  interface InspectionFields {
    spec: string | null;
    talents: string[];
    abilities: string[];
    gearScore: number;
  }
}
