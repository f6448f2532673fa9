import type { Ability } from '../../content/schema/classes.ts';
import { nearest } from '../../kernel/geometry.ts';
import { abilitiesOf } from '../../rules/builds.ts';
import { OWN_ID } from '../mapping/object-ids.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';

/** The keys are not stored, so a client starts with none bound. */
const NO_KEYS = Buffer.alloc(30);

export function skills(world: WorldContext): Translator {
  const known = (): { ability: Ability; number: number }[] =>
    abilitiesOf(world.content, world.self).flatMap((ability) => {
      const number = world.numbers.skills[ability.id];
      return number !== undefined && ability.level <= world.self.level ? { ability, number } : [];
    });
  let listed = '';

  async function cast(skillId: number, aimedAt: number | undefined): Promise<void> {
    const ability = known().find(({ number }) => number === skillId)?.ability;
    if (!ability) return;
    const isAimed = ability.target !== 'self' && ability.target !== 'around' && ability.target !== 'party';
    const target = isAimed ? (aimedAt ?? null) : null;
    const { ok } = await world.attempt({ type: 'ability', ability: ability.id, target });
    const targetId = target === null ? OWN_ID : world.objects.of(target);
    if (ok) world.send(S2C.SkillAnimation, { skillId, playerId: OWN_ID, targetId });
  }

  return {
    handlers: [
      on(C2S.TargetedSkill, ({ skillId, targetId }) => void cast(skillId, world.entity(targetId)?.id)),
      on(C2S.AreaSkill, ({ skillId, targetX: x, targetY: y, extraTargetId }) => {
        const enemies = world.view.entities.filter(
          (other) => 'hostile' in other && other.hostile && other.life === 'alive',
        );
        void cast(skillId, (world.entity(extraTargetId) ?? nearest({ x, y }, enemies))?.id);
      }),
    ],
    show(_scene, before) {
      const build = `${world.self.level} ${world.self.spec}`;
      if (build === listed) return;
      listed = build;
      world.send(S2C.SkillListUpdate, {
        skills: known().map(({ number }, skillIndex) => ({ skillIndex, skillNumber: number })),
      });
      if (before) return;
      world.send(S2C.ApplyKeyConfiguration, { configuration: NO_KEYS });
      world.send(S2C.QuestStateList, {});
    },
  };
}
