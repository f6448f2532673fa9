import { within } from '../../kernel/geometry.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import { abilitiesOf, buildOf, roleOf, specOf, specsOf, talentsFor, talentsOf } from '../../rules/builds.ts';
import { keepAuras, refreshStats } from '../../rules/condition.ts';
import { SERVICE_RANGE } from '../../rules/ranges.ts';
import { type Rule, unableToWork } from '../../sim/zone/commands/check.ts';
import { reportChange, tell, type Zone } from '../../sim/zone/zone.ts';
import { hasChosenSpec, openRowsOf } from './rules.ts';

function refusalForChange(zone: Zone, actor: Character): Refusal | null {
  const isByTrainer = zone.fixtures.townsfolk.some((post) => post.npc.trainer && within(actor, post, SERVICE_RANGE));
  return isByTrainer ? unableToWork(zone, actor) : 'no-trainer';
}

/** Nothing that the old build gave it stays. */
function rebuild(zone: Zone, actor: Character, isChange: boolean): void {
  if (isChange) keepAuras(zone.content, actor, ({ source }) => source !== actor.id);
  refreshStats(zone.content, actor);
  zone.bodies.wake(actor);
}

export const chooseSpec: Rule<'spec'> = (zone, actor, { spec }) => {
  const { content } = zone;
  if (content.specs.get(spec)?.class !== actor.class) return 'unknown-spec';
  if (actor.spec === spec) return 'already-chosen';
  if (zone.state.copy && roleOf(content, { class: actor.class, spec }) !== roleOf(content, actor))
    return 'role-promised';
  const refusal = hasChosenSpec(content, actor) ? refusalForChange(zone, actor) : unableToWork(zone, actor);
  if (refusal) return refusal;
  return () => {
    actor.spec = spec;
    rebuild(zone, actor, true);
    reportChange(zone, actor);
    tell(zone, actor, { type: 'SPEC_CHOSEN', actor: actor.name, spec });
  };
};

export const chooseTalent: Rule<'talent'> = (zone, actor, command) => {
  const offered = talentsFor(zone.content, actor);
  const talent = offered.find(({ id }) => id === command.talent);
  if (!talent) return 'unknown-talent';
  if (actor.level < talent.level) return 'level-too-low';
  const old = talentsOf(zone.content, actor).find(({ level }) => level === talent.level);
  if (old === talent) return 'already-chosen';
  const refusal = old ? refusalForChange(zone, actor) : null;
  if (refusal) return refusal;
  return () => {
    const isRival = (id: string): boolean => offered.some((other) => other.id === id && other.level === talent.level);
    actor.talents = [...actor.talents.filter((id) => !isRival(id)), talent.id];
    rebuild(zone, actor, old !== undefined);
    tell(zone, actor, { type: 'TALENT_CHOSEN', actor: actor.name, talent: talent.id });
  };
};

export function tellOfLearning(zone: Zone, character: Character): void {
  const [abilities = [], talents = []] = [abilitiesOf, talentsFor].map((all) =>
    all(zone.content, character).flatMap(({ id, level }) => (level === character.level ? id : [])),
  );
  if (abilities.length + talents.length > 0)
    tell(zone, character, { type: 'LEARNED', actor: character.name, abilities, talents });
}

export const listBuild: Rule<'build'> = (zone, actor) => () => {
  const { content } = zone;
  const idsOf = (all: readonly { id: string }[]): string[] => all.map(({ id }) => id);
  tell(zone, actor, {
    type: 'BUILD_LISTED',
    actor: actor.name,
    spec: specOf(content, actor)?.id ?? null,
    specs: idsOf(specsOf(content, actor.class)),
    abilities: idsOf(buildOf(content, actor).abilities),
    talents: idsOf(openRowsOf(content, actor).flatMap(({ talents }) => talents)),
  });
};
