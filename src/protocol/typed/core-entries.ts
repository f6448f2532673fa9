// The `/commands` that need no feature.

import { SLOTS } from '../../content/schema/items.ts';
import { MAX_MAP_SIDE } from '../../content/world-map.ts';
import type { Command } from '../commands.ts';
import { EMOTES, POSES } from '../commands.ts';
import type { Entry, TypedCommand } from './entry.ts';
import { always, bare, namedOrNearest, namedOrNone, naming, perhapsNaming } from './entry.ts';
import type { Preference, Scene } from './scene.ts';
import { idIn, nearestVendor, selectedTarget } from './scene.ts';
import type { Wording } from './wording.ts';
import { readChoice, readInteger, type Words } from './words.ts';

function namesIn(names: readonly string[]): string {
  return names.map((name) => `/${name}`).join('|');
}

function toTile(type: 'walk' | 'face', summary: Wording): Entry {
  const last = MAX_MAP_SIDE - 1;
  return {
    usage: `/${type} X Y`,
    summary,
    read: (words) => always({ type, x: words.integer('X', 0, last), y: words.integer('Y', 0, last) }),
  };
}

function counting(make: (scene: Scene, item: string, count: number) => Command): Entry['read'] {
  return (words) => {
    const typed = words.rest('ITEM');
    const [, name = typed, amount = '1'] = /^(.*\S)\s+(-?[\d.,]+)$/.exec(typed) ?? [];
    const count = readInteger('COUNT', amount, 1, 999, words.language);
    return (scene) => make(scene, idIn(scene.content, 'items', name), count);
  };
}

const holdsLoot: Preference = (entity) => entity.kind === 'monster' && entity.lootable;

export const CORE_ENTRIES: readonly Entry[] = [
  {
    usage: `${namesIn(EMOTES)} [NAME]`,
    summary: { en: 'Makes a gesture.', de: 'Macht eine Geste.' },
    read(words: Words, name: string): TypedCommand {
      const emote = readChoice('EMOTE', name, EMOTES);
      const target = words.optionalRest();
      return (scene) => ({ type: 'emote', emote, target: namedOrNone(scene, target) });
    },
  },
  {
    usage: namesIn(POSES),
    summary: { en: 'Holds a pose until you move.', de: 'Hält eine Pose, bis du dich bewegst.' },
    read: (_, name) => always({ type: 'pose', pose: readChoice('POSE', name, POSES) }),
  },
  toTile('walk', { en: 'Walks to a tile.', de: 'Geht zu einem Feld.' }),
  toTile('face', { en: 'Turns toward a tile.', de: 'Dreht dich zu einem Feld.' }),
  bare(
    { type: 'stop' },
    { en: 'Stops walking, attacking and any task.', de: 'Beendet das Gehen, den Angriff und jede Tätigkeit.' },
  ),
  {
    usage: '/select|/target [NAME]',
    summary: { en: 'Selects a target, or none.', de: 'Wählt ein Ziel, oder keines.' },
    read: perhapsNaming((scene, name) => ({ type: 'select', target: namedOrNone(scene, name) })),
  },
  {
    usage: '/attack [NAME]',
    summary: {
      en: 'Walks into range and keeps striking; your target unless named.',
      de: 'Geht in Reichweite und greift weiter an; ohne Namen dein Ziel.',
    },
    read: perhapsNaming((scene, name) => ({
      type: 'attack',
      target: namedOrNone(scene, name) ?? selectedTarget(scene),
    })),
  },
  {
    usage: '/cast|/ability ABILITY [NAME]',
    summary: { en: 'Uses an ability.', de: 'Setzt eine Fähigkeit ein.' },
    read(words: Words): TypedCommand {
      const ability = words.next('ABILITY');
      const target = words.optionalRest();
      return (scene) => ({
        type: 'ability',
        ability: idIn(scene.content, 'abilities', ability),
        target: namedOrNone(scene, target),
      });
    },
  },
  bare({ type: 'release' }, { en: 'Leaves your corpse as a ghost.', de: 'Verlässt deine Leiche als Geist.' }),
  {
    usage: '/resurrect [corpse|graveyard]',
    summary: { en: 'Brings a ghost back to life.', de: 'Macht einen Geist wieder lebendig.' },
    read: (words) =>
      always({ type: 'resurrect', at: words.done ? 'corpse' : words.choice('PLACE', ['corpse', 'graveyard']) }),
  },
  {
    usage: '/loot [NAME]',
    summary: { en: 'Loots a corpse; the nearest unless named.', de: 'Plündert eine Leiche; ohne Namen die nächste.' },
    read: perhapsNaming((scene, name) => ({ type: 'loot', target: namedOrNearest(scene, name, holdsLoot) })),
  },
  {
    usage: '/use ITEM',
    summary: {
      en: 'Eats or drinks something, or places a life stone.',
      de: 'Isst oder trinkt etwas, oder stellt einen Lebensstein auf.',
    },
    read: naming('ITEM', ({ content }, name) => ({ type: 'use', item: idIn(content, 'items', name) })),
  },
  {
    usage: '/equip ITEM',
    summary: { en: 'Puts on gear.', de: 'Legt Ausrüstung an.' },
    read: naming('ITEM', ({ content }, name) => ({ type: 'equip', item: idIn(content, 'items', name) })),
  },
  {
    usage: `/unequip ${SLOTS.join('|')}`,
    summary: { en: 'Takes off gear.', de: 'Legt Ausrüstung ab.' },
    read: (words) => always({ type: 'unequip', slot: words.choice('SLOT', SLOTS) }),
  },
  {
    usage: '/discard ITEM [COUNT]',
    summary: { en: 'Throws something away.', de: 'Wirft etwas weg.' },
    read: counting((_, item, count) => ({ type: 'discard', item, count })),
  },
  {
    usage: '/buy ITEM [COUNT]',
    summary: { en: 'Buys from the nearest vendor who has it.', de: 'Kauft beim nächsten Händler, der es führt.' },
    read: counting((scene, item, count) => {
      const isGear = scene.content.items.get(item)?.kind === 'gear';
      const vendor = nearestVendor(scene, ({ sells, outfits }) => sells.includes(item) || (outfits && isGear));
      return { type: 'buy', vendor, item, count };
    }),
  },
  {
    usage: '/sell ITEM [COUNT]',
    summary: { en: 'Sells to the nearest vendor.', de: 'Verkauft an den nächsten Händler.' },
    read: counting((scene, item, count) => ({ type: 'sell', vendor: nearestVendor(scene, () => true), item, count })),
  },
  {
    usage: '/buyback ITEM [COUNT]',
    summary: {
      en: 'Buys back from the nearest vendor what you have lately sold, for what you got.',
      de: 'Kauft beim nächsten Händler zurück, was du zuletzt verkauft hast, zum selben Preis.',
    },
    read: counting((scene, item, count) => ({
      type: 'buy-back',
      vendor: nearestVendor(scene, () => true),
      item,
      count,
    })),
  },
  {
    usage: '/repair',
    summary: {
      en: 'Has your gear repaired by the nearest vendor who can.',
      de: 'Lässt deine Ausrüstung vom nächsten Händler reparieren, der das kann.',
    },
    read: () => (scene) => ({ type: 'repair', vendor: nearestVendor(scene, ({ repairs }) => repairs) }),
  },
];
