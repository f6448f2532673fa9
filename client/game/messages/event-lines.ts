import type { Codex } from '../../../src/content/content.ts';
import type { GameEvent } from '../../../src/protocol/events.ts';
import { inLanguage } from '../../../src/protocol/windows.ts';
import type { ClientFeature } from '../feature.ts';
import { lastAnswer } from '../feature.ts';
import { language } from '../text/language.ts';
import { TEXT } from '../text/text.ts';
import type { Names } from '../world/realm.ts';
import { goodsList } from './goods-list.ts';
import type { Line } from './line.ts';

function ownLine(codex: Pick<Codex, 'items'>, event: GameEvent): Line | null {
  const named = (item: string, count = 1): string => TEXT.counted(codex.items.get(item)?.name ?? item, count);
  switch (event.type) {
    case 'DEATH':
      return { tone: 'danger', text: TEXT.events.died(event.killer) };
    case 'REVIVED':
      return { tone: 'system', text: TEXT.events.revived };
    case 'LOOT': {
      const things = [...(event.zen > 0 ? [TEXT.zen(event.zen)] : []), ...event.items.map((item) => named(item))];
      return things.length > 0 ? { tone: 'loot', text: TEXT.events.looted(things) } : null;
    }
    case 'EQUIPPED':
      return { tone: 'loot', text: TEXT.events.equipped(named(event.item)) };
    case 'BOUGHT':
      return { tone: 'loot', text: TEXT.events.BOUGHT(named(event.item, event.count), event.zen + event.tax) };
    case 'SOLD':
      return { tone: 'loot', text: TEXT.events.SOLD(named(event.item, event.count), event.zen) };
    case 'DISCARDED':
      return { tone: 'loot', text: TEXT.events.discarded(named(event.item, event.count)) };
    case 'LOOT_SENT':
      return { tone: 'loot', text: TEXT.events.lootSent };
    case 'DELIVERED':
      return { tone: 'social', text: TEXT.events.delivered(goodsList(codex, event).join(', ')) };
    case 'REPAIRED':
      return { tone: 'loot', text: TEXT.events.repaired(event.zen + event.tax) };
    default:
      return null;
  }
}

function coreLine(names: Names, event: GameEvent, reader: string): Line | null {
  switch (event.type) {
    case 'EMOTE': {
      // A crowd gestures all the time, and that is seen in the world.
      if (!event.target && event.actor !== reader) return null;
      const [, alone, aimed] = TEXT.emotes[event.emote];
      return {
        tone: 'emote',
        text: `${event.target ? `${aimed} ${event.target}` : alone}.`,
        speaker: { name: event.actor, label: event.actor },
      };
    }
    case 'PLUGIN_NOTICE':
      return { tone: 'system', text: inLanguage({ en: event.text, de: event.de }, language.value) };
    case 'WORLD_BOSS_KILLED':
      return { tone: 'system', text: TEXT.events.bossSlain(event.actor, event.target) };
    case 'LEVEL_UP': {
      const { actor, level } = event;
      return {
        tone: 'progress',
        text: actor === reader ? TEXT.events.levelUp(level) : TEXT.events.otherLevelUp(actor, level),
      };
    }
    default:
      return event.actor === reader ? ownLine(names.codex, event) : null;
  }
}

/**
 * How one frame's events read in the chat of the character named `reader`.
 * In a party Zen comes with every kill, and shares the kill's line.
 */
export function linesOf(features: readonly ClientFeature[], names: Names, events: GameEvent[], reader: string): Line[] {
  const lines: (Line | null)[] = [];
  let kill: { at: number; lineWith: (zen: number) => Line } | null = null;
  for (const event of events) {
    const own = event.actor === reader;
    if (own && (event.type === 'KILL' || event.type === 'SHARED_KILL')) {
      const lineWith = (zen: number): Line => ({
        tone: 'progress',
        text: TEXT.events[event.type](event.target, TEXT.events.gains(event.experience, zen)),
      });
      kill = { at: lines.length, lineWith };
      lines.push(lineWith(0));
    } else if (own && kill && event.type === 'LOOT' && event.items.length === 0) {
      lines[kill.at] = kill.lineWith(event.zen);
      kill = null;
    } else {
      lines.push(
        lastAnswer(features, ({ lineOf }) => lineOf?.(event, reader, names)) ?? coreLine(names, event, reader),
      );
    }
  }
  return lines.filter((line) => line !== null);
}
