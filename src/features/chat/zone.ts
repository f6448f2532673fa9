import { notify } from '../../kernel/hooks.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Channel, StockLine } from '../../protocol/commands.ts';
import type { Audience } from '../../protocol/events.ts';
import { wordsOf } from '../../rules/speech.ts';
import type { Rule } from '../../sim/zone/commands/check.ts';
import { toRealm } from '../../sim/zone/commands/check.ts';
import { isOutOfBreath, spendBreath } from '../../sim/zone/commands/gestures.ts';
import { announce, earshotOf, type Zone } from '../../sim/zone/zone.ts';
import { refusalForText } from './legibility.ts';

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

export const speakOut: Rule<'chat'> = (zone, actor, command) => {
  const { channel, say } = command;
  const words = wordsOf(zone.content, zone.settings.language, say);
  if (words.line && words.text === '') return 'unknown-line';
  const refusal = refusalForText(words.text);
  if (refusal) return refusal;
  if (channel === 'sucheNachGruppe' && zone.map.kind !== 'capital') return 'not-in-capital';
  if (isOutOfBreath(zone, actor)) return 'too-fast';
  const noteWords = (): void => {
    if (words.line) notify(zone.hooks.recited, zone, actor, { channel, to: command.to, line: words.line });
    else notify(zone.hooks.spoke, zone, actor, { channel, to: command.to, text: words.text });
  };
  if (!isRelayed(channel)) {
    return () => {
      spendBreath(zone, actor);
      announce(zone, { type: 'CHAT', actor: actor.name, channel, ...words }, audienceOf(zone, actor, channel));
      noteWords();
    };
  }
  return {
    send(ticket) {
      spendBreath(zone, actor);
      noteWords();
      return toRealm(actor, command).send(ticket);
    },
  };
};

declare module '../../sim/extensions.ts' {
  interface FeatureZoneHooks {
    /** In its own words. On a channel that the realm serves, that may yet refuse them. */
    spoke(zone: Zone, speaker: Character, speech: { channel: Channel; to: string | null; text: string }): void;
    /** The same for a stock line. */
    recited(zone: Zone, speaker: Character, speech: { channel: Channel; to: string | null; line: StockLine }): void;
  }
}
