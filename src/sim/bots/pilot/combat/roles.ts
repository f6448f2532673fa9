// What tanks and healers do besides striking.

import { entryOf } from '../../../../content/content.ts';
import type { Ability, CharacterClass } from '../../../../content/schema/classes.ts';
import { within, YARDS_PER_TILE } from '../../../../kernel/geometry.ts';
import { abilitiesOf } from '../../../../rules/abilities.ts';
import { auraOf, healthShare } from '../../../../rules/condition.ts';
import { isBoss } from '../../../../rules/ranks.ts';
import type { SeenCharacter, SeenFighter } from '../../../zone/views/bot-context.ts';
import type { Bot } from '../bot.ts';

/** A direct heal is wasted on anyone above this. */
const HEAL_BELOW = 0.68;
/** Lesser spells keep the slightly hurt topped up. */
export const TEND_BELOW = 0.88;
/** Hurt this badly, a member needs the direct heal first. */
const CRITICAL = 0.5;
const ARMS_LENGTH = 1.5;

export function roleOf({ context }: Bot, character: { class: string }): CharacterClass['role'] {
  return entryOf(context.content.classes, character.class).role;
}

/** The members of its team within assisting range, itself included. */
export function comrades({ context, self, settings }: Bot): SeenCharacter[] {
  const tiles = settings.party.assistYards / YARDS_PER_TILE;
  const found: SeenCharacter[] = [];
  for (const { id } of context.team?.members ?? []) {
    const member = context.companion(id);
    if (member && !member.ride && within(self, member, tiles)) found.push(member);
  }
  return found;
}

export function isReady({ context, self }: Bot, ability: Ability): boolean {
  return ability.level <= self.level && ability.mana <= self.mana && context.tick >= (self.cooldowns[ability.id] ?? 0);
}

export interface Treatment {
  patient: SeenCharacter;
  spell: Ability;
}

/** The most urgent thing that a healer can do for a member below this share of health. */
export function treatmentFor(bot: Bot, members: readonly SeenCharacter[], below: number): Treatment | undefined {
  const { context, self } = bot;
  const spells = abilitiesOf(context.content, self.class).filter(
    (ability) => ability.target === 'ally' && isReady(bot, ability),
  );
  if (spells.length === 0) return undefined;
  // Healers see whom the others are healing, and turn to the next.
  const inHand = members
    .filter((other) => other !== self && other.task?.kind === 'cast')
    .map(({ task }) => task?.target);
  const need = (member: SeenCharacter): number => healthShare(member) + (inHand.includes(member.id) ? 0.25 : 0);
  const patients = members.filter(
    (member) => member.life === 'alive' && !bot.context.isSparring(member) && need(member) < below,
  );
  for (const patient of patients.sort((a, b) => need(a) - need(b))) {
    const direct =
      need(patient) < HEAL_BELOW
        ? spells.find(({ effects }) => effects.some(({ type }) => type === 'heal'))
        : undefined;
    const lasting = spells.find(({ effects }) =>
      effects.some((effect) => effect.type === 'aura' && !auraOf(patient, effect.aura)),
    );
    const underFire = patient.attackers.length > 0;
    const spell =
      need(patient) < CRITICAL || !underFire ? (direct ?? (underFire ? lasting : undefined)) : (lasting ?? direct);
    if (spell) return { patient, spell };
  }
  return undefined;
}

/** The enemies that are on members who are no tanks, those on healers first. */
export function looseEnemies(bot: Bot, members: readonly SeenCharacter[]): SeenFighter[] {
  const exposed = members.filter((member) => member.attackers.length > 0 && roleOf(bot, member) !== 'tank');
  exposed.sort((a, b) => Number(roleOf(bot, b) === 'healer') - Number(roleOf(bot, a) === 'healer'));
  return exposed.flatMap((member) =>
    member.attackers
      .flatMap((id) => bot.context.enemy(id) ?? [])
      .filter(({ kind, target }) => kind === 'monster' && target === member.id),
  );
}

/** For a tank that holds its own target: an enemy on someone else that it should walk over to, dragging that target along. */
export function enemyToFetch(bot: Bot, held: SeenFighter): SeenFighter | undefined {
  const { self } = bot;
  if (roleOf(bot, self) !== 'tank' || held.kind !== 'monster' || held.target !== self.id) return undefined;
  // A boss is kept where it stands.
  if (isBoss(entryOf(bot.context.content.monsters, held.monster))) return undefined;
  return looseEnemies(bot, comrades(bot)).find((enemy) => !within(self, enemy, ARMS_LENGTH));
}

/** Its role's part in a fight, without leaving its place. Returns whether it used an ability. */
export function doDuty(bot: Bot): boolean {
  const { context, self } = bot;
  const role = roleOf(bot, self);
  if (role === 'damage') return false;
  const members = comrades(bot);
  if (role === 'healer') {
    const treatment = treatmentFor(bot, members, HEAL_BELOW);
    return (
      treatment !== undefined &&
      !context.send({ type: 'ability', ability: treatment.spell.id, target: treatment.patient.id })
    );
  }
  const loose = looseEnemies(bot, members);
  const sweep = abilitiesOf(context.content, self.class).find(
    (ability) => ability.target === 'around' && isReady(bot, ability),
  );
  const caught = loose.filter((enemy) => within(self, enemy, sweep?.radius ?? 0)).length;
  if (sweep && caught > 1 && !context.send({ type: 'ability', ability: sweep.id, target: null })) return true;
  const holds = abilitiesOf(context.content, self.class).filter(
    (ability) => ability.target === 'enemy' && isReady(bot, ability),
  );
  holds.sort((a, b) => Number(isTaunt(b)) - Number(isTaunt(a)));
  return loose.some(({ id }) => holds.some((hold) => !context.send({ type: 'ability', ability: hold.id, target: id })));
}

function isTaunt({ effects }: Ability): boolean {
  return effects.some(({ type }) => type === 'taunt');
}
