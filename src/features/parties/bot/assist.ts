import { askAny } from '../../../kernel/hooks.ts';
import { ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { healthShare } from '../../../rules/condition.ts';
import { type Bot, type Concern, shun } from '../../../sim/bots/pilot/bot.ts';
import { fight } from '../../../sim/bots/pilot/combat/fighting.ts';
import { isReady, knownAbilityWith, TEND_BELOW } from '../../../sim/bots/pilot/combat/playbook.ts';
import { comrades, looseEnemies, roleOf, type Treatment, treatmentFor } from '../../../sim/bots/pilot/combat/roles.ts';
import { approach, inRangeAndSight } from '../../../sim/bots/pilot/errands/walking.ts';
import { line, smallTalk } from '../../../sim/bots/pilot/social/speech.ts';
import type { SeenCharacter, SeenFighter } from '../../../sim/zone/views/bot-context.ts';
import { orderFor, partySeenBy } from './leading.ts';

/** Out of a fight, a healer leaves lighter wounds to close by themselves. */
const PATCH_UP_BELOW = 0.68;
const PURSUIT_TILES = 14;

/** What a member or its pet is really fighting: not what it has merely selected. */
function opponentsOf({ context }: Bot, member: SeenCharacter): number[] {
  const petsTarget = member.pet === NOBODY ? NOBODY : (context.see(member.pet)?.target ?? NOBODY);
  return [member.stance === 'peace' ? NOBODY : member.target, ...member.attackers, petsTarget].filter(
    (id) => id !== NOBODY,
  );
}

/** Monsters that are running at a member, and have not yet struck. */
function pursuersOf({ context }: Bot): number[] {
  return context
    .monstersNear(PURSUIT_TILES)
    .flatMap(({ id, mode, target }) => (mode === 'chase' && context.companion(target) ? id : []));
}

/** What a boss has called for help dies first. */
function addsNear({ context }: Bot): number[] {
  if (!context.isInside) return [];
  return context
    .monstersNear(PURSUIT_TILES)
    .flatMap((monster) =>
      monster.mode === 'chase' && context.map.spawns[monster.spawn]?.pack === undefined ? monster.id : [],
    );
}

function isDummy({ context }: Bot, enemy: SeenFighter): boolean {
  return enemy.kind === 'monster' && context.content.monsters.get(enemy.monster)?.behaviour === 'dummy';
}

/** In a dungeon, roles take the place of the limits, and nobody but the guide pulls. */
function isWithinLimits({ context, self, settings }: Bot, enemy: SeenFighter): boolean {
  if (enemy.kind !== 'monster') return true;
  if (context.isInside) return enemy.mode === 'chase';
  const boss = context.content.monsters.get(enemy.monster)?.rank === 'world-boss';
  return !boss && enemy.level <= self.level + settings.party.assistLevelsAbove;
}

function reachable({ context, self }: Bot, id: number): SeenFighter | undefined {
  const enemy = context.enemy(id);
  if (enemy?.kind === 'structure') return context.check({ type: 'attack', target: id }) ? undefined : enemy;
  return enemy && context.navigator.connected(self, enemy) ? enemy : undefined;
}

/** A tank turns to what is loose, and the others to what the tank is fighting. */
function enemyToAssistAgainst(bot: Bot): SeenFighter | undefined {
  const { context, self, settings } = bot;
  const party = partySeenBy(context);
  if (
    !party ||
    (!context.isInside && !askAny(bot.hooks.fightsForSide, bot) && healthShare(self) < settings.party.assistFromHealth)
  )
    return undefined;
  const obeys = party.leader !== self.id;
  const order = orderFor(bot, party);
  if (obeys && (order === 'passive' || order === 'stay')) return undefined;
  // An order sets the limits aside.
  const ordered =
    obeys && order === 'attack' ? reachable(bot, context.companion(party.leader)?.target ?? 0) : undefined;
  if (ordered) return ordered;
  const members = comrades(bot).filter((member) => member !== self);
  if (!members.some(({ stance, fightingUntil }) => stance !== 'peace' || context.tick < fightingUntil))
    return undefined;
  const first = roleOf(bot, self) === 'tank' ? looseEnemies(bot, members).map(({ id }) => id) : addsNear(bot);
  const rank = (member: SeenCharacter): number =>
    roleOf(bot, member) === 'tank' ? 0 : member.id === party.leader ? 1 : 2;
  const among = (ids: readonly number[]): SeenFighter | undefined => {
    for (const id of ids) {
      const enemy = reachable(bot, id);
      if (enemy && !isDummy(bot, enemy) && isWithinLimits(bot, enemy) && isReal(bot, enemy, members)) return enemy;
    }
    return undefined;
  };
  members.sort((a, b) => rank(a) - rank(b));
  return among(first) ?? among(members.flatMap((member) => opponentsOf(bot, member))) ?? among(pursuersOf(bot));
}

/** Bots that assist do not keep each other on a target that nobody else wants and that has hurt nobody. */
function isReal({ context }: Bot, enemy: SeenFighter, members: SeenCharacter[]): boolean {
  const leader = partySeenBy(context)?.leader;
  return (
    context.tick < enemy.fightingUntil ||
    (enemy.kind === 'monster' && enemy.mode === 'chase') ||
    members.some(
      ({ id, target, attackers }) =>
        attackers.includes(enemy.id) || (target === enemy.id && (id === leader || enemy.kind === 'monster')),
    )
  );
}

export const assist: Concern = {
  id: 'assist',
  doing: 'fighting beside its party',
  kind: 'fight',
  excuse: 'answer.fight',
  reason(bot) {
    const enemy = enemyToAssistAgainst(bot);
    return enemy ? `its party is fighting ${bot.context.nameOf(enemy)}` : null;
  },
  act(bot) {
    const enemy = enemyToAssistAgainst(bot);
    return (enemy && fight(bot, enemy)) ?? ticks(1);
  },
};

function nextTreatment(bot: Bot): Treatment | undefined {
  const { context, self, pilot } = bot;
  if (!partySeenBy(context) || roleOf(bot, self) !== 'healer') return undefined;
  const members = comrades(bot).filter(({ id }) => !pilot.shunned.includes(id));
  const inFight = members.some(({ fightingUntil }) => context.tick < fightingUntil);
  const treatment = treatmentFor(bot, members, inFight ? TEND_BELOW : PATCH_UP_BELOW);
  if (treatment || inFight) return treatment;
  const spell = knownAbilityWith(bot, 'revive');
  const patient = members.find(({ life, id }) => life === 'dead' && !members.some(({ task }) => task?.target === id));
  return spell && patient && spell.mana <= self.mana ? { patient, spell } : undefined;
}

function isCastingOnFriend({ context, self }: Bot): boolean {
  return (
    self.task?.kind === 'cast' && self.task.target !== self.id && context.companion(self.task.target) !== undefined
  );
}

export const tend: Concern = {
  id: 'tend',
  doing: 'healing its party',
  kind: 'fight',
  excuse: 'answer.fight',
  reason: (bot) => (isCastingOnFriend(bot) || nextTreatment(bot) ? 'a member needs healing' : null),
  act(bot) {
    const { context, self } = bot;
    const busyUntil = Math.max(self.readyAt, self.task?.kind === 'cast' ? self.task.ends + 1 : 0);
    if (context.tick < busyUntil) return busyUntil - context.tick;
    const treatment = nextTreatment(bot);
    if (!treatment) return 1;
    const { patient, spell } = treatment;
    if (!inRangeAndSight(bot, patient, spell.range)) {
      const progress = approach(bot, patient, 1);
      if (progress === 'failed') shun(bot, patient.id);
      return 4;
    }
    if (!isReady(bot, spell)) return 5;
    const refusal = context.send({ type: 'ability', ability: spell.id, target: patient.id });
    if (refusal === 'helping-from-safety' && approach(bot, patient, 0) === 'failed') shun(bot, patient.id);
    if (refusal) return 5;
    if (patient.life !== 'alive') smallTalk(bot, line('party.raising', { name: patient.name }, 'party'), 0.8);
    return Math.max(self.readyAt, self.task?.ends ?? 0) - context.tick + 1;
  },
};
