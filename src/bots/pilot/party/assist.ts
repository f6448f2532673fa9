import { ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { healthShare } from '../../../rules/condition.ts';
import type { SeenCharacter, SeenFighter } from '../../../zone/seat.ts';
import { type Bot, type Concern, shun } from '../bot.ts';
import { fight, knownAbilityWith } from '../fighting.ts';
import { line, smallTalk } from '../speech.ts';
import { approach, inRangeAndSight } from '../walking.ts';
import { comrades, isReady, looseEnemies, roleOf, TEND_BELOW, type Treatment, treatmentFor } from './roles.ts';

/** Out of a fight, a healer leaves lighter wounds to close by themselves. */
const PATCH_UP_BELOW = 0.68;
const PURSUIT_TILES = 14;

/** What a member or its pet is really fighting: not what it has merely selected. */
function opponentsOf({ seat }: Bot, member: SeenCharacter): number[] {
  const petsTarget = member.pet === NOBODY ? NOBODY : (seat.see(member.pet)?.target ?? NOBODY);
  return [member.stance === 'peace' ? NOBODY : member.target, ...member.attackers, petsTarget].filter(
    (id) => id !== NOBODY,
  );
}

/** Monsters that are running at a member, and have not yet struck. */
function pursuersOf({ seat }: Bot): number[] {
  return seat
    .monstersNear(PURSUIT_TILES)
    .flatMap(({ id, mode, target }) => (mode === 'chase' && seat.companion(target) ? id : []));
}

/** What a boss has called for help dies first. */
function addsNear({ seat }: Bot): number[] {
  if (!seat.isInside) return [];
  return seat
    .monstersNear(PURSUIT_TILES)
    .flatMap((monster) => (monster.mode === 'chase' && seat.packOf(monster) === undefined ? monster.id : []));
}

function isDummy({ seat }: Bot, enemy: SeenFighter): boolean {
  return enemy.kind === 'monster' && seat.content.monsters.get(enemy.monster)?.behaviour === 'dummy';
}

/** In a dungeon, roles take the place of the limits, and nobody but the guide pulls. */
function isWithinLimits({ seat, self, settings }: Bot, enemy: SeenFighter): boolean {
  if (enemy.kind !== 'monster') return true;
  if (seat.isInside) return enemy.mode === 'chase';
  const boss = seat.content.monsters.get(enemy.monster)?.rank === 'world-boss';
  return !boss && enemy.level <= self.level + settings.party.assistLevelsAbove;
}

function reachable({ seat, self }: Bot, id: number): SeenFighter | undefined {
  const enemy = seat.enemy(id);
  if (enemy?.kind === 'structure') return seat.check({ type: 'attack', target: id }) ? undefined : enemy;
  return enemy && seat.navigator.connected(self, enemy) ? enemy : undefined;
}

/** A tank turns to what is loose, and the others to what the tank is fighting. */
function enemyToAssistAgainst(bot: Bot): SeenFighter | undefined {
  const { seat, self, settings } = bot;
  const { party } = seat;
  if (!party || (!seat.isInside && !seat.sideOf() && healthShare(self) < settings.party.assistFromHealth))
    return undefined;
  const obeys = party.leader !== self.id;
  if (obeys && (party.order === 'passive' || party.order === 'stay')) return undefined;
  // An order sets the limits aside.
  const ordered =
    obeys && party.order === 'attack' ? reachable(bot, seat.companion(party.leader)?.target ?? 0) : undefined;
  if (ordered) return ordered;
  const members = comrades(bot).filter((member) => member !== self);
  if (!members.some(({ stance, fightingUntil }) => stance !== 'peace' || seat.tick < fightingUntil)) return undefined;
  const first = roleOf(bot, self) === 'tank' ? looseEnemies(bot, members).map(({ id }) => id) : addsNear(bot);
  const rank = (member: SeenCharacter): number =>
    roleOf(bot, member) === 'tank' ? 0 : member.id === party.leader ? 1 : 2;
  for (const id of [
    ...first,
    ...members.sort((a, b) => rank(a) - rank(b)).flatMap((member) => opponentsOf(bot, member)),
    ...pursuersOf(bot),
  ]) {
    const enemy = reachable(bot, id);
    if (enemy && !isDummy(bot, enemy) && isWithinLimits(bot, enemy) && isReal(bot, enemy, members)) return enemy;
  }
  return undefined;
}

/** Bots that assist do not keep each other on a target that nobody else wants and that has hurt nobody. */
function isReal({ seat }: Bot, enemy: SeenFighter, members: SeenCharacter[]): boolean {
  const leader = seat.party?.leader;
  return (
    seat.tick < enemy.fightingUntil ||
    (enemy.kind === 'monster' && enemy.mode === 'chase') ||
    members.some(
      ({ id, target, attackers }) =>
        attackers.includes(enemy.id) || (target === enemy.id && (id === leader || enemy.kind === 'monster')),
    )
  );
}

export const assist: Concern = {
  id: 'assist',
  reason(bot) {
    const enemy = enemyToAssistAgainst(bot);
    return enemy ? `its party is fighting ${bot.seat.nameOf(enemy)}` : null;
  },
  act(bot) {
    const enemy = enemyToAssistAgainst(bot);
    return (enemy && fight(bot, enemy)) ?? ticks(1);
  },
};

function nextTreatment(bot: Bot): Treatment | undefined {
  const { seat, self, pilot } = bot;
  if (!seat.party || roleOf(bot, self) !== 'healer') return undefined;
  const members = comrades(bot).filter(({ id }) => !pilot.shunned.includes(id));
  const inFight = members.some(({ fightingUntil }) => seat.tick < fightingUntil);
  const treatment = treatmentFor(bot, members, inFight ? TEND_BELOW : PATCH_UP_BELOW);
  if (treatment || inFight) return treatment;
  const spell = knownAbilityWith(bot, 'revive');
  const patient = members.find(({ life, id }) => life === 'dead' && !members.some(({ task }) => task?.target === id));
  return spell && patient && spell.mana <= self.mana ? { patient, spell } : undefined;
}

function isCastingOnFriend({ seat, self }: Bot): boolean {
  return self.task?.kind === 'cast' && self.task.target !== self.id && seat.companion(self.task.target) !== undefined;
}

export const tend: Concern = {
  id: 'tend',
  reason: (bot) => (isCastingOnFriend(bot) || nextTreatment(bot) ? 'a member needs healing' : null),
  act(bot) {
    const { seat, self } = bot;
    const busyUntil = Math.max(self.readyAt, self.task?.kind === 'cast' ? self.task.ends + 1 : 0);
    if (seat.tick < busyUntil) return busyUntil - seat.tick;
    const treatment = nextTreatment(bot);
    if (!treatment) return 1;
    const { patient, spell } = treatment;
    if (!inRangeAndSight(bot, patient, spell.range)) {
      const progress = approach(bot, patient, 1);
      if (progress === 'failed') shun(bot, patient.id);
      return 4;
    }
    if (!isReady(bot, spell)) return 5;
    const refusal = seat.send({ type: 'ability', ability: spell.id, target: patient.id });
    if (refusal === 'helping-from-safety' && approach(bot, patient, 0) === 'failed') shun(bot, patient.id);
    if (refusal) return 5;
    if (patient.life !== 'alive') smallTalk(bot, line('party.raising', { name: patient.name }, 'party'), 0.8);
    return Math.max(self.readyAt, self.task?.ends ?? 0) - seat.tick + 1;
  },
};
