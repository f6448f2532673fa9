// Gestures, and the limit that they share with speech.

import { facingToward } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { nameOf } from '../combat/sides.ts';
import { seenBy } from '../movement/sight.ts';
import type { Zone } from '../zone.ts';
import { announce, earshotOf } from '../zone.ts';
import type { Rule } from './check.ts';

/** A line a second, after a burst of twenty. */
const DEBT_PER_LINE = ticks(1);

const MOST_DEBT = 20 * DEBT_PER_LINE;

export function isOutOfBreath(zone: Zone, actor: Character): boolean {
  return actor.talkDebtUntil + DEBT_PER_LINE > zone.tick + MOST_DEBT;
}

export function spendBreath(zone: Zone, actor: Character): void {
  actor.talkDebtUntil = Math.max(actor.talkDebtUntil, zone.tick) + DEBT_PER_LINE;
}

export const emote: Rule<'emote'> = (zone, actor, command) => {
  if (actor.life !== 'alive') return 'dead';
  const target = command.target === null ? null : seenBy(zone, actor, command.target);
  const townsperson = command.target === null ? undefined : zone.fixtures.townsperson(command.target);
  if (target === undefined && !townsperson) return 'no-target';
  if (isOutOfBreath(zone, actor)) return 'too-fast';
  return () => {
    spendBreath(zone, actor);
    const toward = target ?? townsperson;
    if (toward && toward !== actor) actor.facing = facingToward(actor, toward);
    const name = target ? nameOf(zone, target) : (townsperson?.npc.name ?? null);
    announce(zone, { type: 'EMOTE', actor: actor.name, target: name, emote: command.emote }, earshotOf(zone, actor));
    zone.cues.push({ type: 'emote', source: actor.id, target: command.target, emote: command.emote });
    if (target?.kind === 'character' && target !== actor && !command.answer) {
      zone.notices.push({ type: 'emote', to: target.id, from: actor.id, emote: command.emote });
    }
  };
};
