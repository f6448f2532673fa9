import { facingToward } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Channel } from '../../protocol/commands.ts';
import type { Audience } from '../../protocol/events.ts';
import { refusalForText } from '../../rules/legibility.ts';
import { wordsOf } from '../../rules/speech.ts';
import { nameOf } from '../../sim/zone/combat/sides.ts';
import { seenBy } from '../../sim/zone/movement/sight.ts';
import type { Rule } from '../../sim/zone/commands/verdict.ts';
import { announce, earshotOf, type Zone } from '../../sim/zone/zone.ts';

/** A line a second, after a burst of twenty. */
const DEBT_PER_LINE = ticks(1);
const MOST_DEBT = 20 * DEBT_PER_LINE;

function isOutOfBreath(zone: Zone, actor: Character): boolean {
  return actor.talkDebtUntil + DEBT_PER_LINE > zone.tick + MOST_DEBT;
}

function spendBreath(zone: Zone, actor: Character): void {
  actor.talkDebtUntil = Math.max(actor.talkDebtUntil, zone.tick) + DEBT_PER_LINE;
}

/** The realm knows who hears these. */
const RELAYED = ['whisper', 'party', 'guild', 'alliance', 'side'] as const;

function isRelayed(channel: Channel): channel is (typeof RELAYED)[number] {
  return RELAYED.some((relayed) => relayed === channel);
}

function audienceOf(zone: Zone, actor: Character, channel: Exclude<Channel, (typeof RELAYED)[number]>): Audience {
  if (channel === 'say') return earshotOf(zone, actor);
  if (channel === 'zone') return { kind: 'zone', zone: zone.state.id };
  if (channel === 'sucheNachGruppe') {
    const maps = [...zone.content.maps.values()].filter(({ kind }) => kind === 'capital').map(({ id }) => id);
    return { kind: 'maps', faction: actor.faction, maps };
  }
  return channel === 'world' ? { kind: 'everyone' } : { kind: 'faction', faction: actor.faction };
}

export const chat: Rule<'chat'> = (zone, actor, command) => {
  const { channel, to, say } = command;
  const words = wordsOf(zone.content, zone.settings.language, say);
  if (words.line && words.text === '') return 'unknown-line';
  const refusal = refusalForText(words.text);
  if (refusal) return refusal;
  if (channel === 'sucheNachGruppe' && zone.map.kind !== 'capital') return 'not-in-capital';
  if (isOutOfBreath(zone, actor)) return 'too-fast';
  if (!isRelayed(channel)) {
    return () => {
      spendBreath(zone, actor);
      announce(zone, { type: 'CHAT', actor: actor.name, channel, ...words }, audienceOf(zone, actor, channel));
      if (channel === 'sucheNachGruppe' && !words.line) zone.outbox.messages.push({ type: 'called', from: actor.id });
    };
  }
  return {
    send(ticket) {
      spendBreath(zone, actor);
      if (channel === 'party') return { type: 'party', from: actor.id, alive: actor.life === 'alive', command, ticket };
      if (channel !== 'whisper') return { type: 'guild', from: actor.id, command, goods: null, ticket };
      return { type: 'whisper', from: actor.id, to: to ?? '', say, ticket };
    },
  };
};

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
