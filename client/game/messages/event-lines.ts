import type { Codex } from '../../../src/content/content.ts';
import type { GameEvent } from '../../../src/protocol/events.ts';
import { TEXT } from '../text/text.ts';
import { dungeonNews } from '../features/instances/lines.ts';
import { guildNews } from '../features/guilds/lines.ts';
import type { Line } from './line.ts';
import type { Realm } from '../world/realm.ts';
import { siegeNews } from '../features/siege/lines.ts';
import { duelNews, partyNews } from '../features/parties/lines.ts';

/** Where the names of ids are looked up. */
type Names = Pick<Codex, 'items'> & Pick<Realm, 'maps'>;

function chatLine({ actor, channel, target, text, line }: Extract<GameEvent, { type: 'CHAT' }>, reader: string): Line {
  const sentTo = channel === 'whisper' && actor === reader ? target : undefined;
  const label = sentTo ? TEXT.chat.whisperTo(sentTo) : actor;
  const prefix = channel === 'say' ? '' : `[${TEXT.chat.channels[channel]}] `;
  const isCall = channel === 'sucheNachGruppe' && actor !== reader && line?.key !== 'call.reply';
  return {
    tone: channel,
    text,
    speaker: { name: sentTo ?? actor, label: `${prefix}${label}:` },
    ...(isCall && { action: 'join' }),
  };
}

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
    case 'NOTHING_CAUGHT':
      return { tone: 'loot', text: TEXT.events.nothingCaught };
    case 'REPAIRED':
      return { tone: 'loot', text: TEXT.events.repaired(event.zen + event.tax) };
    case 'GATHERED':
    case 'CRAFTED':
    case 'FISHED':
      return { tone: 'loot', text: TEXT.events[event.type](named(event.item, event.count)) };
    default:
      return null;
  }
}

function lineOf(names: Names, event: GameEvent, reader: string): Line | null {
  switch (event.type) {
    case 'CHAT':
      return chatLine(event, reader);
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
    case 'WORLD_BOSS_KILLED':
      return { tone: 'system', text: TEXT.events.bossSlain(event.actor, event.target) };
    case 'LEVEL_UP': {
      const { actor, level } = event;
      return {
        tone: 'progress',
        text: actor === reader ? TEXT.events.levelUp(level) : TEXT.events.otherLevelUp(actor, level),
      };
    }
    default: {
      const news = partyNews(event, reader) ?? duelNews(event, reader) ?? guildNews(names.items, event, reader);
      if (news) return { tone: 'company', text: news };
      return (
        dungeonNews(names.maps, event, reader) ??
        siegeNews(event, reader) ??
        (event.actor === reader ? ownLine(names, event) : null)
      );
    }
  }
}

/**
 * How one frame's events read in the chat of the character named `reader`.
 * In a party Zen comes with every kill, and shares the kill's line.
 */
export function linesOf(names: Names, events: GameEvent[], reader: string): Line[] {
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
      lines.push(lineOf(names, event, reader));
    }
  }
  return lines.filter((line) => line !== null);
}
