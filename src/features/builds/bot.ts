// A bot makes the choices that are open to it, by its nature.

import { createRandom } from '../../kernel/random.ts';
import { NEVER } from '../../kernel/time.ts';
import { roleOf, specsOf } from '../../rules/builds.ts';
import { chooseByNature } from '../../sim/bots/nature.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { hasChosenSpec, openRowsOf } from './rules.ts';

/** It keeps its role, on which its plans rest. A bot that the operator directs keeps its specialisation too. */
function chooseSpec({ context, self, pilot }: Bot): boolean {
  const { content } = context;
  if (hasChosenSpec(content, self) || pilot.orders.source !== 'plan') return true;
  const fitting = specsOf(content, self.class).filter(
    ({ id }) => roleOf(content, { class: self.class, spec: id }) === roleOf(content, self),
  );
  const spec = chooseByNature(createRandom(self.id, 'spec'), pilot.personality, fitting);
  return !spec || !context.send({ type: 'spec', spec: spec.id });
}

export function makeChoices(bot: Bot): number {
  const { context, self, pilot } = bot;
  if (pilot.choseAtLevel === self.level || !chooseSpec(bot)) return NEVER;
  pilot.choseAtLevel = self.level;
  for (const { level, talents } of openRowsOf(context.content, self)) {
    const talent = chooseByNature(createRandom(self.id, `talent ${level}`), pilot.personality, talents);
    if (talent) context.send({ type: 'talent', talent: talent.id });
  }
  return NEVER;
}

declare module '../../sim/extensions.ts' {
  interface PilotFields {
    /** The level at which it last looked at its choices. */
    choseAtLevel: number;
  }
}
