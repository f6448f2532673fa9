// What a bot says when it is asked about specialisations and talents.
import type { Spec } from '../../content/schema/builds.ts';
import { roleOf, specOf, specsOf, talentsOf } from '../../rules/builds.ts';
import type { PilotHooks } from '../../sim/bots/pilot/rules.ts';
import { reply } from '../talk/index.ts';

export const tellOfBuilds: PilotHooks['replyTo'] = ({ context: { content }, self }, { speaker, understanding }) => {
  if (understanding.meaning !== 'ask-build') return undefined;
  if (understanding.about === 'listener') {
    const [spec, talent] = [specOf(content, self), talentsOf(content, self).at(-1)];
    if (!spec) return reply('answer.build.none', 'its class has no specialisations');
    return talent
      ? reply('answer.build.own', 'that is its build', { spec: spec.name, talent: talent.name })
      : reply('answer.build.own-untalented', 'that is its build', { spec: spec.name });
  }
  const asked = content.classes.has(understanding.who ?? '') ? understanding.who : undefined;
  const specs = specsOf(content, asked ?? speaker.class ?? self.class);
  const roleIn = ({ id, class: of }: Spec): string => roleOf(content, { class: of, spec: id });
  const [role] = understanding.roles ?? [];
  const fitting = specs.filter((spec) => role === undefined || roleIn(spec) === role);
  const spec = fitting.find(({ id }) => id === self.spec) ?? fitting[self.id % fitting.length];
  if (!spec) return reply('answer.build.none', 'the class has no such specialisation');
  const key = `answer.build.${roleOf(content, { class: spec.class, spec: spec.id })}` as const;
  return reply(key, 'it is its favourite of those that fit', { spec: spec.name });
};
