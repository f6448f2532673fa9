// Fights by consent, anywhere, that end at the last point of health.
import { within } from '../../kernel/geometry.ts';
import { askAny, notify } from '../../kernel/hooks.ts';
import { ticks } from '../../kernel/time.ts';
import { type Character, NOBODY } from '../../protocol/bodies.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import type { SelfView } from '../../protocol/views.ts';
import { keepAuras, standDown } from '../../rules/condition.ts';
import { EARSHOT } from '../../rules/ranges.ts';
import { masterOf } from '../../sim/zone/combat/sides.ts';
import { isEngaged } from '../../sim/zone/combat/threat.ts';
import { type CheckResult, type Rule, unableToWork } from '../../sim/zone/commands/check.ts';
import { notePetHealth } from '../../sim/zone/creatures/pet-keeping.ts';
import { seenBy } from '../../sim/zone/movement/sight.ts';
import type { Fighter } from '../../sim/zone/state.ts';
import { announce, earshotOf, type Zone } from '../../sim/zone/zone.ts';
import type { Duel } from './protocol.ts';
import { beginRespite, endRespite } from './respite.ts';

export const CHALLENGE_LASTS = ticks(30);
const DUEL_LASTS = ticks(300);
/** Whoever goes farther than this from where it began has lost. */
const RING_TILES = 25;

export const duel: Rule<'duel'> = (zone, actor, command) => {
  const target = seenBy(zone, actor, command.target);
  if (target?.kind !== 'character' || target.ride) return 'no-target';
  if (target === actor) return 'yourself';
  if (actor.duel?.stage === 'asked' && actor.duel.opponent === target.id) return answerChallenge(zone, actor, true);
  if (actor.duel || target.duel) return 'duelling';
  if (target.life !== 'alive') return 'target-dead';
  if (!within(actor, target, EARSHOT)) return 'too-far';
  return (
    unfitToDuel(zone, actor) ??
    (askAny(zone.hooks.isInBattle, zone, target) ? 'in-battle' : null) ??
    (() => {
      pair(zone, actor, target, 'asking', 'asked');
      announce(zone, { type: 'DUEL_OFFERED', actor: actor.name, target: target.name }, bothOf(actor, target));
    })
  );
};

export function answerChallenge(zone: Zone, actor: Character, accepts: boolean): CheckResult {
  const challenger = actor.duel?.stage === 'asked' ? zone.bodies.character(actor.duel.opponent) : undefined;
  if (!challenger) return 'no-duel';
  if (!accepts) return () => endDuel(zone, actor, 'lost');
  return (
    unfitToDuel(zone, actor) ??
    (unfitToDuel(zone, challenger) ? 'opponent-busy' : null) ??
    (() => {
      for (const duellist of [challenger, actor]) prepare(zone, duellist);
      pair(zone, challenger, actor, 'on', 'on');
      announce(zone, { type: 'DUEL_STARTED', actor: challenger.name, target: actor.name }, earshotOf(zone, actor));
    })
  );
}

/** Nothing else can harm a duellist, so a duel must be no way out of another fight. */
function unfitToDuel(zone: Zone, character: Character): Refusal | null {
  if (askAny(zone.hooks.isInBattle, zone, character)) return 'in-battle';
  return unableToWork(zone, character) ?? (isEngaged(zone, character) ? 'fighting' : null);
}

/** It brings no help from others into the duel. */
function prepare(zone: Zone, duellist: Character): void {
  endRespite(zone, duellist);
  notify(zone.hooks.beginningDuel, zone, duellist);
  notePetHealth(zone, duellist);
  duellist.healthBeforeDuel = duellist.health;
  duellist.task = null;
  for (const body of [duellist, zone.bodies.get(duellist.pet)])
    if (body) keepAuras(zone.content, body, ({ source }) => source === duellist.id);
}

export const forfeit: Rule<'forfeit'> = (zone, actor) => (actor.duel ? () => endDuel(zone, actor, 'lost') : 'no-duel');

function pair(
  zone: Zone,
  challenger: Character,
  other: Character,
  stage: Duel['stage'],
  otherStage: Duel['stage'],
): void {
  const { x, y } = challenger;
  challenger.duel = { opponent: other.id, stage, since: zone.tick, x, y };
  other.duel = { opponent: challenger.id, stage: otherStage, since: zone.tick, x, y };
  for (const duellist of [challenger, other]) {
    zone.bodies.wake(duellist);
    zone.notices.push({ type: 'duel', to: duellist.id });
  }
}

export function keepDuel(zone: Zone, character: Character, { stage, since, ...ring }: Duel): void {
  const ends = since + (stage === 'on' ? DUEL_LASTS : CHALLENGE_LASTS);
  const isAway =
    character.life !== 'alive' || character.ride || character.flying || askAny(zone.hooks.isInBattle, zone, character);
  if (isAway || zone.tick >= ends) endDuel(zone, character, 'drawn');
  else if (!within(character, ring, RING_TILES)) endDuel(zone, character, 'lost');
  else zone.bodies.wake(character, Math.min(ends, zone.tick + ticks(1)));
}

/** Ends the character's duel or challenge, if it has one. */
export function endDuel(zone: Zone, character: Character, outcome: 'lost' | 'drawn'): void {
  const { duel } = character;
  const opponent = duel && zone.bodies.character(duel.opponent);
  character.duel = null;
  if (!duel || !opponent) return;
  opponent.duel = null;
  if (duel.stage !== 'on') {
    const [asked, asking] = duel.stage === 'asked' ? [character, opponent] : [opponent, character];
    announce(zone, { type: 'DUEL_DECLINED', actor: asked.name, target: asking.name }, bothOf(asked, asking));
    return;
  }
  const winner = outcome === 'lost' ? opponent.name : null;
  announce(
    zone,
    { type: 'DUEL_ENDED', actor: opponent.name, target: character.name, winner },
    earshotOf(zone, character),
  );
  makePeace(zone, character, opponent, false);
  makePeace(zone, opponent, character, outcome === 'lost');
}

function makePeace(zone: Zone, character: Character, opponent: Character, won: boolean): void {
  const rivals = [opponent.id, opponent.pet].filter((id) => id !== NOBODY);
  if (rivals.includes(character.target)) standDown(character);
  if (character.task && rivals.includes(character.task.target)) character.task = null;
  character.attackers = [];
  const pet = zone.bodies.get(character.pet);
  if (pet) pet.target = NOBODY;
  for (const body of pet ? [character, pet] : [character]) {
    keepAuras(zone.content, body, ({ source }) => source !== opponent.id);
    body.fightingUntil = 0;
  }
  beginRespite(zone, character);
  zone.notices.push({ type: 'duel-over', to: character.id, from: opponent.id, won });
}

function bothOf(one: Character, other: Character): { kind: 'characters'; ids: number[] } {
  return { kind: 'characters', ids: [one.id, other.id] };
}

/** With no offer named, a challenge comes before an invitation. */
export function answerIfChallenged(
  zone: Zone,
  actor: Character,
  { type, offer }: CommandOf<'accept' | 'decline'>,
): CheckResult | undefined {
  const isMeant = offer === 'duel' || (offer === null && actor.duel?.stage === 'asked');
  return isMeant ? answerChallenge(zone, actor, type === 'accept') : undefined;
}

/** A duel keeps its two apart from everyone but their own pets. */
export function separation(zone: Zone, one: Fighter, other: Fighter): Refusal | undefined {
  const master = masterOf(zone, one);
  const otherMaster = masterOf(zone, other);
  const isEitherInDuel = master?.duel?.stage === 'on' || otherMaster?.duel?.stage === 'on';
  return isEitherInDuel && master !== otherMaster ? 'in-duel' : undefined;
}

export function duelView(zone: Zone, { duel }: Character): Pick<SelfView, 'challenge' | 'duelling'> {
  const challenger = duel?.stage === 'asked' ? zone.bodies.character(duel.opponent) : undefined;
  return {
    challenge:
      duel && challenger ? { from: challenger.id, name: challenger.name, expires: duel.since + CHALLENGE_LASTS } : null,
    duelling: duel?.stage === 'on' ? duel.opponent : null,
  };
}

declare module '../../sim/extensions.ts' {
  interface FeatureZoneHooks {
    beginningDuel(zone: Zone, duellist: Character): void;
  }
  interface Notices {
    /** `duel` means that a challenge has come, or has been accepted. */
    duels: { type: 'duel'; to: number } | { type: 'duel-over'; to: number; from: number; won: boolean };
  }
}
