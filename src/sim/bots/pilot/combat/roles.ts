// What tanks and healers do besides striking.

import { entryOf } from '../../../../content/content.ts';
import type { Ability, Role } from '../../../../content/schema/classes.ts';
import { within, YARDS_PER_TILE } from '../../../../kernel/geometry.ts';
import { buildOf } from '../../../../rules/builds.ts';
import { healthShare } from '../../../../rules/condition.ts';
import { isBoss } from '../../../../rules/ranks.ts';
import type { SeenCharacter, SeenFighter } from '../../../zone/views/bot-context.ts';
import type { Bot } from '../bot.ts';
import type { Play } from './playbook.ts';
import { HEAL_BELOW, isReady, playbookOf, suits, useOn } from './playbook.ts';

const BEING_HEALED = 0.25;
const ARMS_LENGTH = 1.5;

export function roleOf({ context }: Bot, character: SeenCharacter): Role {
  return buildOf(context.content, character).role;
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

export interface Treatment {
  patient: SeenCharacter;
  spell: Ability;
}

/** The most urgent thing that a healer can do for a member below this share of health. */
export function treatmentFor(bot: Bot, members: readonly SeenCharacter[], below: number): Treatment | undefined {
  const { context, self } = bot;
  const hurt = members.filter(
    (member) => healthShare(member) < below && member.life === 'alive' && !context.isSparring(member),
  );
  if (hurt.length === 0) return undefined;
  // Healers see whom the others are healing, and turn to the next.
  const inHand = members
    .filter((other) => other !== self && other.task?.kind === 'cast')
    .map(({ task }) => task?.target);
  const slackOf = ({ id }: SeenCharacter): number => (inHand.includes(id) ? BEING_HEALED : 0);
  const need = (member: SeenCharacter): number => healthShare(member) + slackOf(member);
  const patients = hurt.filter((member) => need(member) < below).sort((a, b) => need(a) - need(b));
  for (const patient of patients) {
    const play = playbookOf(bot).heal.find((each) => {
      const { target, radius, effects } = each.ability;
      if (target === 'self' ? patient !== self : target !== 'ally' && target !== 'party') return false;
      // What only lasts is for those who are still being hurt.
      if (patient.attackers.length === 0 && !effects.some(({ type }) => type === 'heal')) return false;
      const reached = target === 'party' ? patients.filter((other) => within(self, other, radius)) : patients;
      return reached.includes(patient) && reached.length >= each.targets && suits(bot, each, patient, slackOf(patient));
    });
    if (play) return { patient: play.ability.target === 'party' ? self : patient, spell: play.ability };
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
  if (loose.length === 0) return false;
  const { attack, taunt } = playbookOf(bot);
  const plays = [...taunt, ...attack];
  const sweeps = ({ ability }: Play): boolean =>
    ability.target === 'around' && loose.filter((enemy) => within(self, enemy, ability.radius)).length > 1;
  if (plays.some((play) => sweeps(play) && isReady(bot, play.ability) && useOn(bot, play.ability, self))) return true;
  const holds = plays.filter(({ ability, leaps }) => ability.target === 'enemy' && ability.radius === 0 && !leaps);
  return loose.some((enemy) => holds.some((play) => suits(bot, play, enemy) && useOn(bot, play.ability, enemy)));
}
