// The `/commands` of the chat box and of the console's `as`.

import type { PluginCard } from '../content/content.ts';
import { describeIssues, quote } from '../content/pack/problems.ts';
import type { Language } from '../content/schema/common.ts';
import { GRADES } from '../content/schema/instances.ts';
import { SLOTS } from '../content/schema/items.ts';
import { MAX_MAP_SIDE } from '../content/world-map.ts';
import { type Command, commandSchema, EMOTES, POSES } from '../protocol/commands.ts';
import { ORDERS } from '../features/parties/protocol.ts';
import {
  entityNamed,
  idIn,
  nearestEntity,
  nearestLink,
  nearestVendor,
  type Preference,
  type Scene,
  selectedTarget,
} from '../protocol/typed/scene.ts';
import { DEALING_ENTRIES } from '../protocol/typed-dealings.ts';
import { always, chat, type Entry, type TypedCommand } from '../protocol/typed/entry.ts';
import { SUMMARIES_DE } from '../protocol/typed-help-de.ts';
import { reportEntry } from '../protocol/typed/report.ts';
import { SIEGE_ENTRIES } from '../features/siege/typed.ts';
import { wordingOfError } from '../protocol/typed/wording.ts';
import {
  BAD_LINE,
  describeManuals,
  inBothLanguages,
  Rejection,
  readByManual,
  readChoice,
  readInteger,
  usageWording,
  Words,
} from '../protocol/typed/words.ts';

export type { TypedCommand };

function namesIn(names: readonly string[]): string {
  return names.map((name) => `/${name}`).join('|');
}

function toTile(type: 'walk' | 'face', summary: string): Entry {
  const last = MAX_MAP_SIDE - 1;
  return {
    usage: `/${type} X Y`,
    summary,
    read: (words) => always({ type, x: words.integer('X', 0, last), y: words.integer('Y', 0, last) }),
  };
}

function bare(
  type: 'stop' | 'release' | 'fish' | 'leave' | 'afk' | 'forfeit' | 'land' | 'exit',
  summary: string,
): Entry {
  return { usage: `/${type}`, summary, read: () => always({ type }) };
}

function aboutMember(type: 'invite' | 'join' | 'kick' | 'promote', summary: string): Entry {
  return { usage: `/${type} NAME`, summary, read: (words) => always({ type, name: words.next('NAME') }) };
}

function answering(type: 'accept' | 'decline', summary: string): Entry {
  return {
    usage: `/${type} [party|duel|guild]`,
    summary,
    read(words: Words): TypedCommand {
      const offer = words.done ? null : words.choice('OFFER', ['party', 'duel', 'guild'] as const);
      return ({ view: { self } }) => {
        const onlyGuild = self.guildInvitation !== null && !self.invitation && !self.challenge;
        return offer === 'guild' || (offer === null && onlyGuild)
          ? { type: 'guild-answer', accept: type === 'accept' }
          : { type, offer };
      };
    },
  };
}

/** For a command whose argument is the rest of the line, since names may have spaces. */
function naming(field: string, make: (scene: Scene, name: string) => Command): Entry['read'] {
  return (words) => {
    const name = words.rest(field);
    return (scene) => make(scene, name);
  };
}

function perhapsNaming(make: (scene: Scene, name: string | null) => Command): Entry['read'] {
  return (words) => {
    const name = words.optionalRest();
    return (scene) => make(scene, name);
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

function namedOrNone(scene: Scene, name: string | null): number | null {
  return name === null ? null : entityNamed(scene, name);
}

function namedOrNearest(scene: Scene, name: string | null, wanted: Preference): number {
  return name === null ? nearestEntity(scene, wanted) : entityNamed(scene, name, wanted);
}

const holdsLoot: Preference = (entity) => entity.kind === 'monster' && entity.lootable;
const isNode: Preference = (entity) => entity.kind === 'node';

const ENTRIES: readonly Entry[] = [
  chat('say', 'Speaks to those nearby.'),
  chat('party', 'Speaks to your party.'),
  chat('zone', 'Speaks to the whole map.'),
  chat('faction', 'Speaks to your faction.'),
  chat('trade', "Speaks on your faction's trade channel."),
  chat('world', 'Speaks to everyone.'),
  {
    ...chat('sucheNachGruppe', 'Looks for a group among your faction in the capitals.'),
    usage: '/lfg|/suchenachgruppe TEXT',
  },
  {
    usage: '/whisper|/w NAME TEXT',
    summary: 'Speaks to one character, anywhere.',
    read: (words) => always({ type: 'chat', channel: 'whisper', to: words.next('NAME'), say: words.rest('TEXT') }),
  },
  {
    usage: `${namesIn(EMOTES)} [NAME]`,
    summary: 'Makes a gesture.',
    read(words: Words, name: string): TypedCommand {
      const emote = readChoice('EMOTE', name, EMOTES);
      const target = words.optionalRest();
      return (scene) => ({ type: 'emote', emote, target: namedOrNone(scene, target) });
    },
  },
  {
    usage: namesIn(POSES),
    summary: 'Holds a pose until you move.',
    read: (_, name) => always({ type: 'pose', pose: readChoice('POSE', name, POSES) }),
  },
  aboutMember('invite', 'Invites someone, anywhere, to your party.'),
  aboutMember('join', "Asks for a place in someone's party."),
  answering('accept', 'Accepts an invitation or a challenge.'),
  answering('decline', 'Turns down an invitation or a challenge.'),
  bare('leave', 'Leaves your party, and withdraws your invitations.'),
  aboutMember('kick', 'Removes a member of the party that you lead.'),
  aboutMember('promote', 'Makes another member the leader.'),
  {
    usage: '/takelead',
    summary: 'Makes you the leader of a party whose leader has been offline for a while.',
    read: () => always({ type: 'take-lead' }),
  },
  {
    usage: `/bots ${ORDERS.join('|')}`,
    summary: 'Gives an order to the bots of the party that you lead.',
    read: (words) => always({ type: 'order', order: words.choice('ORDER', ORDERS) }),
  },
  {
    usage: '/open|/close',
    summary: 'Lets loners ask to join the party that you lead, or stops them.',
    read: (_, name) => always({ type: 'open', open: name.toLowerCase() === 'open' }),
  },
  {
    usage: '/destination [MAP]',
    summary: 'Tells the party that you lead where it is bound. With nothing after it, it is bound nowhere.',
    read: perhapsNaming(({ content }, map) => ({ type: 'destination', map: map && idIn(content, 'maps', map) })),
  },
  {
    usage: '/queue [dungeon|raid|MAP|any|leave]',
    summary:
      'Enters the dungeon browser, alone or with your party. With nothing after it, it leaves if you are queued. `any` takes bots of any level.',
    read: perhapsNaming(({ content, view }, wish) => {
      if (wish?.toLowerCase() === 'any') return { type: 'queue', wish: null, anyLevel: true };
      const leaves = wish === null ? view.self.queue !== null : wish.toLowerCase() === 'leave';
      return leaves ? { type: 'unqueue' } : { type: 'queue', wish: wish && idIn(content, 'maps', wish) };
    }),
  },
  bare('exit', 'Leaves a dungeon or raid, from anywhere in it.'),
  {
    usage: `/difficulty ${GRADES.join('|')} [PLAYERS]`,
    summary: 'Chooses how hard your dungeons are, and the size of your raids.',
    read: (words) =>
      always({
        type: 'difficulty',
        grade: words.choice('GRADE', GRADES),
        players: words.done ? 25 : words.integer('PLAYERS', 1, 40),
      }),
  },
  {
    usage: '/mount|/fly',
    summary: 'Takes to the air, with a licence and a mount. /walk then flies.',
    read: () => always({ type: 'mount' }),
  },
  bare('land', 'Comes down.'),
  bare('afk', 'Says that you are away, or back.'),
  {
    usage: '/duel [NAME]',
    summary: 'Challenges someone to a fight that nobody dies of; your target unless named.',
    read: perhapsNaming((scene, name) => ({ type: 'duel', target: namedOrNone(scene, name) ?? selectedTarget(scene) })),
  },
  bare('forfeit', 'Gives up a duel.'),
  toTile('walk', 'Walks to a tile.'),
  toTile('face', 'Turns toward a tile.'),
  bare('stop', 'Stops walking, attacking and any task.'),
  {
    usage: '/travel [LINK]',
    summary: 'Takes a portal, ferry or taxi; the nearest unless named.',
    read: perhapsNaming((scene, link) => ({ type: 'travel', link: link?.toLowerCase() ?? nearestLink(scene) })),
  },
  {
    usage: '/select|/target [NAME]',
    summary: 'Selects a target, or none.',
    read: perhapsNaming((scene, name) => ({ type: 'select', target: namedOrNone(scene, name) })),
  },
  {
    usage: '/attack [NAME]',
    summary: 'Walks into range and keeps striking; your target unless named.',
    read: perhapsNaming((scene, name) => ({
      type: 'attack',
      target: namedOrNone(scene, name) ?? selectedTarget(scene),
    })),
  },
  {
    usage: '/cast|/ability ABILITY [NAME]',
    summary: 'Uses an ability.',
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
  bare('release', 'Leaves your corpse as a ghost.'),
  {
    usage: '/resurrect [corpse|graveyard]',
    summary: 'Brings a ghost back to life.',
    read: (words) =>
      always({ type: 'resurrect', at: words.done ? 'corpse' : words.choice('PLACE', ['corpse', 'graveyard']) }),
  },
  {
    usage: '/loot [NAME]',
    summary: 'Loots a corpse; the nearest unless named.',
    read: perhapsNaming((scene, name) => ({ type: 'loot', target: namedOrNearest(scene, name, holdsLoot) })),
  },
  {
    usage: '/use ITEM',
    summary: 'Eats or drinks something, or places a life stone.',
    read: naming('ITEM', ({ content }, name) => ({ type: 'use', item: idIn(content, 'items', name) })),
  },
  {
    usage: '/equip ITEM',
    summary: 'Puts on gear.',
    read: naming('ITEM', ({ content }, name) => ({ type: 'equip', item: idIn(content, 'items', name) })),
  },
  {
    usage: `/unequip ${SLOTS.join('|')}`,
    summary: 'Takes off gear.',
    read: (words) => always({ type: 'unequip', slot: words.choice('SLOT', SLOTS) }),
  },
  {
    usage: '/discard ITEM [COUNT]',
    summary: 'Throws something away.',
    read: counting((_, item, count) => ({ type: 'discard', item, count })),
  },
  {
    usage: '/buy ITEM [COUNT]',
    summary: 'Buys from the nearest vendor who has it.',
    read: counting((scene, item, count) => {
      const isGear = scene.content.items.get(item)?.kind === 'gear';
      const vendor = nearestVendor(scene, ({ sells, outfits }) => sells.includes(item) || (outfits && isGear));
      return { type: 'buy', vendor, item, count };
    }),
  },
  {
    usage: '/sell ITEM [COUNT]',
    summary: 'Sells to the nearest vendor.',
    read: counting((scene, item, count) => ({ type: 'sell', vendor: nearestVendor(scene, () => true), item, count })),
  },
  {
    usage: '/buyback ITEM [COUNT]',
    summary: 'Buys back from the nearest vendor what you have lately sold, for what you got.',
    read: counting((scene, item, count) => ({
      type: 'buy-back',
      vendor: nearestVendor(scene, () => true),
      item,
      count,
    })),
  },
  {
    usage: '/repair',
    summary: 'Has your gear repaired by the nearest vendor who can.',
    read: () => (scene) => ({ type: 'repair', vendor: nearestVendor(scene, ({ repairs }) => repairs) }),
  },
  {
    usage: '/gather [NAME]',
    summary: 'Gathers a resource; the nearest unless named.',
    read: perhapsNaming((scene, name) => ({ type: 'gather', node: namedOrNearest(scene, name, isNode) })),
  },
  {
    usage: '/craft RECIPE',
    summary: 'Makes something at a workshop.',
    read: naming('RECIPE', ({ content }, name) => ({ type: 'craft', recipe: idIn(content, 'recipes', name) })),
  },
  bare('fish', 'Casts a line into the water beside you.'),
  {
    usage: '/learn PROFESSION',
    summary: 'Changes profession at a workshop. You keep your skill in each.',
    read: naming('PROFESSION', ({ content }, name) => ({
      type: 'learn',
      profession: idIn(content, 'professions', name),
    })),
  },
  ...DEALING_ENTRIES,
  ...SIEGE_ENTRIES,
];

type Plugins = readonly PluginCard[];

function answersTo({ usage }: Entry, name: string): boolean {
  return usage.split(' ')[0]?.split('|').includes(name.toLowerCase()) ?? false;
}

export function isBuiltInCommand(name: string): boolean {
  return name === '/help' || ENTRIES.some((entry) => answersTo(entry, name));
}

function allEntries(plugins: Plugins): Entry[] {
  const read: Entry['read'] = (words, name) =>
    always({ type: 'custom', name: name.toLowerCase(), text: words.optionalRest() ?? '' });
  const added = new Map(
    plugins.flatMap(({ commands }) => commands.map((manual) => [manual.usage.split(' ')[0], { ...manual, read }])),
  );
  return [...ENTRIES, reportEntry(plugins), ...added.values()];
}

/** Several, where a keyword follows the name. */
function entriesCalled(name: string, plugins: Plugins): Entry[] {
  const entries = allEntries(plugins).filter((entry) => answersTo(entry, name));
  if (entries.length > 0) return entries;
  const message = `There is no command ${quote(name)}`;
  throw new Rejection(BAD_LINE, message, {
    en: `${message}. /help lists them all.`,
    de: `Es gibt keinen Befehl ${quote(name)}. /help zeigt alle.`,
  });
}

/** Reads the keyword, if the command has one. */
function entryFor(name: string, words: Words, plugins: Plugins): Entry {
  const entries = entriesCalled(name, plugins);
  const entry =
    entries.length === 1 ? entries[0] : entries.find(({ usage }) => words.accept(usage.split(' ')[1] ?? ''));
  if (!entry) throw inBothLanguages(BAD_LINE, usageWording(entries.map(({ usage }) => usage).join('; ')));
  return entry;
}

/** A plug-in's command has only its own summary. */
function inGerman(entry: Entry): Entry {
  const [names = '', keyword] = entry.usage.split(' ');
  const [name = ''] = names.split('|');
  return { ...entry, summary: SUMMARIES_DE.get(`${name} ${keyword}`) ?? SUMMARIES_DE.get(name) ?? entry.summary };
}

/** The manual of one `/command`, or of all. */
export function typedCommandHelp(name: string | null, plugins: Plugins = [], language: Language = 'en'): string {
  const entries = name === null ? allEntries(plugins) : entriesCalled(name, plugins);
  return describeManuals(language === 'de' ? entries.map(inGerman) : entries);
}

/** Throws a `Rejection` that names what is wrong. */
export function parseTypedCommand(text: string, plugins: Plugins = [], language: Language = 'en'): TypedCommand {
  const words = new Words(text, language);
  const name = words.next('COMMAND');
  const entry = entryFor(name, words, plugins);
  const resolve = readByManual(entry, words, () => entry.read(words, name.slice(1)));
  return (scene) => {
    const command = commandSchema.safeParse(resolve(scene));
    if (!command.success)
      throw new Rejection('out-of-range', describeIssues(command.error).join('; '), wordingOfError(command.error));
    return command.data;
  };
}
