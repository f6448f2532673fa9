import type { BuiltInIntent, Trait } from '../../../src/content/schema/bots.ts';
import { bilingual } from '../text/language.ts';

export const BOT_CARD_TEXT = bilingual(
  {
    person: (name: string): string => `${name} is a person, not a bot. Ask about their day!`,
    now: 'Now',
    follows: (name: string): string => `In ${name}'s party`,
    day: 'Its day',
    earlier: 'Earlier today',
    noDay: 'It has made no plans for today.',
    nature: 'Its nature',
    memory: 'What it remembers of you',
    stranger: 'Nothing yet. Help it, travel with it or trade, and it will.',
    opinions: {
      fond: 'It is fond of you.',
      warm: 'It likes you.',
      cool: 'It is wary of you.',
      bitter: 'It bears you a grudge.',
    },
    deeds: {
      helped: 'You helped it',
      grouped: 'You were in a party together',
      insulted: 'You insulted it',
      killed: 'You killed it',
      traded: 'You traded with it',
      talked: 'You had a kind word for it',
    },
    ago: (minutes: number): string => {
      if (minutes < 1) return 'just now';
      return minutes < 120 ? `${minutes} min ago` : `${Math.round(minutes / 60)} hours ago`;
    },
    traits: {
      sociability: 'Sociable',
      groupLoyalty: 'Loyal',
      aggression: 'Fierce',
      curiosity: 'Curious',
      diligence: 'Diligent',
    } satisfies Record<Trait, string>,
    intents: {
      rest: 'Resting',
      leisure: 'At leisure',
      social: 'Meeting people',
      adventure: 'Hunting',
      profession: 'Working',
      economy: 'At the market',
      training: 'Training',
      pvp: 'Looking for a fight',
      instance: 'In a dungeon',
      raid: 'On a raid',
      groupformation: 'Gathering a group',
      siege: 'At the siege',
    } satisfies Record<BuiltInIntent, string>,
    offline: 'Offline',
  },
  {
    person: (name) => `${name} ist ein Mensch, kein Bot. Frag doch selbst!`,
    now: 'Jetzt',
    follows: (name) => `In der Gruppe von ${name}`,
    day: 'Sein Tag',
    earlier: 'Früher am Tag',
    noDay: 'Er hat für heute keine Pläne.',
    nature: 'Sein Wesen',
    memory: 'Was er von dir weiß',
    stranger: 'Noch nichts. Hilf ihm, zieh mit ihm los oder handle, dann merkt er es sich.',
    opinions: {
      fond: 'Er schätzt dich sehr.',
      warm: 'Er mag dich.',
      cool: 'Er misstraut dir.',
      bitter: 'Er grollt dir.',
    },
    deeds: {
      helped: 'Du hast ihm geholfen',
      grouped: 'Ihr wart in einer Gruppe',
      insulted: 'Du hast ihn beleidigt',
      killed: 'Du hast ihn getötet',
      traded: 'Ihr habt gehandelt',
      talked: 'Ihr habt freundlich geredet',
    },
    ago: (minutes) => {
      if (minutes < 1) return 'gerade eben';
      return minutes < 120 ? `vor ${minutes} Min.` : `vor ${Math.round(minutes / 60)} Stunden`;
    },
    traits: {
      sociability: 'Gesellig',
      groupLoyalty: 'Treu',
      aggression: 'Kämpferisch',
      curiosity: 'Neugierig',
      diligence: 'Fleißig',
    },
    intents: {
      rest: 'Ruht',
      leisure: 'Hat frei',
      social: 'Trifft Leute',
      adventure: 'Jagt',
      profession: 'Arbeitet',
      economy: 'Auf dem Markt',
      training: 'Übt',
      pvp: 'Sucht Streit',
      instance: 'Im Dungeon',
      raid: 'Im Schlachtzug',
      groupformation: 'Sammelt eine Gruppe',
      siege: 'Bei der Belagerung',
    },
    offline: 'Offline',
  },
);
