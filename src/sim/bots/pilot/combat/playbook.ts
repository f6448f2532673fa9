// What a bot knows about its abilities. It comes from the pack's hints, so a bot can play any class of any pack.
import type { Content } from '../../../../content/content.ts';
import type { Ability, Hint } from '../../../../content/schema/classes.ts';
import type { AuraKind, Effect } from '../../../../content/schema/effects.ts';
import { cached } from '../../../../kernel/cached.ts';
import { holds, stacksOf } from '../../../../rules/auras.ts';
import { buildOf } from '../../../../rules/builds.ts';
import type { SeenFighter } from '../../../zone/views/bot-context.ts';
import type { Bot } from '../bot.ts';

export interface Play extends Hint {
  ability: Ability;
  /** The aura that is all that it does, if that has no stacks. It is wasted on someone who has it. */
  onlyAura: string | undefined;
  /** It takes the user from its place. */
  leaps: boolean;
}

/** For each need, the highest priority first. */
export interface Playbook extends Record<Hint['for'], Play[]> {
  /** The first ability with this effect that is not for enemies. */
  spells: Record<Spell, Ability | undefined>;
  /** The first of each kind that it can cast on a stranger. Null if it has nothing for others. */
  aid: Aid | null;
}
export type Aid = Record<'heal' | 'blessing' | 'revive', Ability | undefined>;
type Spell = 'heal' | 'revive' | 'call-pet';

/** A direct heal is wasted on anyone above this. */
export const HEAL_BELOW = 0.68;
/** Lesser spells keep the slightly hurt topped up. */
export const TEND_BELOW = 0.88;
/** Hurt this badly, a member needs the direct heal first. */
const CRITICAL = 0.5;
const WARDS: readonly (AuraKind | string)[] = ['renew', 'shield', 'guard'];

function guessHints({ auras }: Content, { target, effects, cooldownSeconds, mana }: Ability): Hint[] {
  const does = (type: Effect['type']): boolean => effects.some((effect) => effect.type === type);
  const attack = { for: 'attack', priority: 1 + Math.min(cooldownSeconds, 60), targets: 1 } as const;
  const duties = (['taunt', 'interrupt', 'dispel'] as const)
    .filter(does)
    .map((need) => ({ for: need, priority: 1, targets: 1 }));
  if (target === 'enemy' || target === 'around') return effects.length > duties.length ? [attack, ...duties] : duties;
  const kinds = effects.flatMap((effect) =>
    effect.type === 'aura' ? (auras.get(effect.aura)?.kind ?? effect.aura) : [],
  );
  const heal = (priority: number, targetBelow: number): Hint => ({
    for: 'heal',
    priority: priority + mana / 100,
    when: { targetBelow },
    targets: 1,
  });
  if (does('heal')) return [heal(3, CRITICAL), heal(1, HEAL_BELOW), ...duties];
  if (kinds.some((kind) => WARDS.includes(kind))) return [heal(2, TEND_BELOW), ...duties];
  return kinds.includes('boon') ? [attack, ...duties] : duties;
}

function onlyAuraOf({ auras }: Content, { effects }: Ability): string | undefined {
  const [effect, other] = effects;
  if (effect?.type !== 'aura' || other || effect.to) return undefined;
  return (auras.get(effect.aura)?.stacks ?? 1) > 1 ? undefined : effect.aura;
}

function isLeap(effect: Effect): boolean {
  return effect.type === 'move' && (effect.how === 'to-target' || effect.how === 'away');
}

const plays = new WeakMap<Ability, Play[]>();

function playsWith(content: Content, ability: Ability): Play[] {
  const [onlyAura, leaps] = [onlyAuraOf(content, ability), ability.effects.some(isLeap)];
  return (ability.hints ?? guessHints(content, ability)).map(({ for: need, priority, when, targets }) => {
    return { for: need, priority, when, targets, ability, onlyAura, leaps };
  });
}

function firstWith(abilities: readonly Ability[], spell: Spell): Ability | undefined {
  return abilities.find(({ effects }) => effects.some(({ type }) => type === spell));
}

function writePlaybook(content: Content, abilities: readonly Ability[]): Playbook {
  const friendly = abilities.filter(({ target }) => target !== 'enemy' && target !== 'around');
  const spells = {
    heal: firstWith(friendly, 'heal'),
    revive: firstWith(friendly, 'revive'),
    'call-pet': firstWith(friendly, 'call-pet'),
  };
  const forOthers = friendly.filter(({ target }) => target !== 'self' && target !== 'party');
  const blessing = forOthers.find(({ effects }) => effects.every(({ type }) => type === 'aura'));
  const aid =
    forOthers.length > 0
      ? { heal: firstWith(forOthers, 'heal'), blessing, revive: firstWith(forOthers, 'revive') }
      : null;
  const book: Playbook = { attack: [], heal: [], taunt: [], interrupt: [], dispel: [], escape: [], spells, aid };
  const all = abilities.flatMap((ability) => cached(plays, ability, () => playsWith(content, ability)));
  for (const play of all.sort((a, b) => b.priority - a.priority)) book[play.for].push(play);
  return book;
}

const playbooks = new WeakMap<readonly Ability[], Playbook>();

/** Bots with the same abilities share one. */
export function playbookOf({ context: { content }, self }: Bot): Playbook {
  const { abilities } = buildOf(content, self);
  return cached(playbooks, abilities, () => writePlaybook(content, abilities));
}

export function isReady({ context, self }: Bot, { id, mana, cooldownSeconds }: Ability): boolean {
  return mana <= self.mana && (cooldownSeconds === 0 || context.tick >= (self.cooldowns[id] ?? 0));
}

/** Whether the play is called for and possible, range aside. `slack` is added to the target's share of health. */
export function suits(bot: Bot, { ability, when, onlyAura }: Play, target: SeenFighter, slack = 0): boolean {
  const { self } = bot;
  if (!holds(when, self, target, slack) || !isReady(bot, ability) || !holds(ability.requires, self, target))
    return false;
  const isOnTarget = ability.target === 'enemy' || ability.target === 'around' || isFriendly(bot, target);
  return onlyAura === undefined || stacksOf(isOnTarget ? target : self, onlyAura, self.id) === 0;
}

function isFriendly({ context, self }: Bot, fighter: SeenFighter): boolean {
  return fighter === self || (fighter.kind === 'character' && !context.enemy(fighter.id));
}

/** An ability that is not for enemies goes to the bot itself. Returns whether it was used. */
export function useOn({ context, self }: Bot, { id, target }: Ability, enemy: SeenFighter): boolean {
  return !context.send({ type: 'ability', ability: id, target: target === 'enemy' ? enemy.id : self.id });
}

/** The first that meets this need against this enemy. Returns whether one was used. */
export function meetNeed(bot: Bot, need: Hint['for'], enemy: SeenFighter): boolean {
  return playbookOf(bot)[need].some((play) => suits(bot, play, enemy) && useOn(bot, play.ability, enemy));
}

export function knownAbilityWith(bot: Bot, spell: Spell): Ability | undefined {
  return playbookOf(bot).spells[spell];
}
