// A MU client has no prompt for need or greed, so it is told what to type.
import { entryOf } from '../../content/content.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { isUpgrade } from '../../rules/gear.ts';
import { packText } from '../mapping/pack-text.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';

const WORDS = {
  en: {
    offered: (item: string): string => `Your party finds ${item}.`,
    upgrade: 'It is better than what you wear.',
    type: 'Type /roll need, /roll greed or /roll pass',
    rolls: { need: 'need', greed: 'greed' },
    won: (name: string, item: string): string => `${name} wins ${item}`,
    passed: (item: string): string => `Everyone passes on ${item}.`,
    granted: (goods: string): string => `For seeing it through, you receive ${goods}.`,
  },
  de: {
    offered: (item: string): string => `Deine Gruppe findet ${item}.`,
    upgrade: 'Das ist besser als deine Ausrüstung.',
    type: 'Tippe /roll need (Bedarf), /roll greed (Gier) oder /roll pass',
    rolls: { need: 'Bedarf', greed: 'Gier' },
    won: (name: string, item: string): string => `${name} gewinnt ${item}`,
    passed: (item: string): string => `Alle passen bei ${item}.`,
    granted: (goods: string): string => `Fürs Durchhalten erhältst du ${goods}.`,
  },
};

function noticeOf(world: WorldContext, event: GameEvent): string {
  const { content, self, view } = world;
  const words = WORDS[world.activePlayer.language];
  const named = (item: string): string => packText(world, entryOf(content.items, item).name);
  switch (event.type) {
    case 'LOOT_OFFERED': {
      const isBetter = isUpgrade(content, { ...self, gear: view.self.gear }, entryOf(content.items, event.item));
      return [words.offered(named(event.item)), isBetter && words.upgrade, words.type].filter(Boolean).join(' ');
    }
    case 'LOOT_WON':
      return `${words.won(event.actor, named(event.item))} (${words.rolls[event.roll]}, ${event.dice}).`;
    case 'LOOT_PASSED':
      return words.passed(named(event.item));
    case 'LOOT_GRANTED':
      return words.granted(event.item ? named(event.item) : `${event.zen} Zen`);
    default:
      return '';
  }
}

export function rolls(world: WorldContext): Translator {
  return {
    handlers: [],
    show({ events }) {
      for (const event of events) world.notice(noticeOf(world, event));
    },
  };
}
