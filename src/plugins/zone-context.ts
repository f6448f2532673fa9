// A zone as a plug-in is given it.

import { entryOf } from '../content/content.ts';
import { playerCommandSchema } from '../features/schemas.ts';
import type { Point } from '../kernel/geometry.ts';
import { within } from '../kernel/geometry.ts';
import { nameKey } from '../kernel/names.ts';
import type { Character } from '../protocol/bodies.ts';
import { VIEW_TILES } from '../protocol/views.ts';
import type { Person } from '../protocol/zone-tools.ts';
import type { Bot } from '../sim/bots/pilot/bot.ts';
import type { Zone } from '../sim/zone/zone.ts';
import { tell } from '../sim/zone/zone.ts';
import type { BotMind, NpcInfo, Plugin, ZoneContext, ZoneLook } from './api.ts';
import { Caller } from './caller.ts';
import { ownFiles } from './files.ts';
import { mapsOf } from './maps.ts';
import { readOnly } from './read-only.ts';
import type { Holder, Owner } from './state.ts';
import { storedState } from './state.ts';

function npcsNear(zone: Zone, centre: Point, tiles: number): NpcInfo[] {
  const near = zone.fixtures.townsfolk.filter((post) => within(centre, post, tiles));
  return near.map(({ id, x, y, npc }) => ({ id, x, y, npc: npc.id, name: npc.name }));
}

/** One who has left in this tick is still within reach, so that the event of its leaving can be counted. */
function findCharacter({ state, outbox }: Zone, name: string): Character | undefined {
  const isMeant = (character: Character): boolean => character.name === name;
  const leavers = (): Character[] =>
    outbox.messages.flatMap((message) => ('character' in message ? message.character : []));
  return (
    state.characters.find(isMeant) ??
    leavers().find(isMeant) ??
    state.characters.find((each) => nameKey(each.name) === nameKey(name))
  );
}

function characterCalled(zone: Zone, who: Person | string): Character {
  const name = typeof who === 'string' ? who : who?.name;
  const character = (typeof who === 'object' && zone.bodies.character(who?.id)) || findCharacter(zone, String(name));
  if (!character) throw new Error(`No character "${name}" is in this zone. To reach one elsewhere, send it a message.`);
  return character;
}

/** `stateIn` gives either what may be changed, or a read-only view. */
function lookAt(zone: Zone, plugin: Plugin, stateIn: (owner: Owner, holder: Holder) => unknown): ZoneLook {
  const maps = mapsOf(zone.content);
  const map = entryOf(new Map(maps.map((each) => [each.id, each])), zone.map.id);
  return {
    where: 'zone',
    get tick() {
      return zone.tick;
    },
    map,
    maps,
    content: ownFiles(zone.content, plugin),
    get state() {
      return stateIn('zone', zone.state);
    },
    get realmState() {
      return readOnly(storedState(plugin, 'realm', zone.state.realmPlugins));
    },
    stateOf: (who) => stateIn('character', characterCalled(zone, who)),
    character: (name) => readOnly(findCharacter(zone, name)),
    characters: () => zone.state.characters.map(readOnly),
    charactersNear: (centre, tiles) => zone.bodies.charactersNear(centre, tiles).map(readOnly),
    monstersNear: (centre, tiles) =>
      zone.bodies
        .creaturesNear(centre, tiles)
        .flatMap((other) => (other.kind === 'monster' && other.mode !== 'gone' ? readOnly(other) : [])),
    npcsNear: (centre, tiles) => npcsNear(zone, centre, tiles),
    foesOf: (monster) => zone.tools.foesOf(monster).map(readOnly),
    itemName: (item) => zone.content.items.get(item)?.name,
  };
}

function contextFor(zone: Zone, caller: Caller): ZoneContext {
  const { tools } = zone;
  const { plugin } = caller;
  const undoable = (isDone: boolean, undo: () => void): boolean => {
    if (isDone) caller.onFailure(undo);
    return isDone;
  };
  const actions: Omit<ZoneContext, keyof ZoneLook> = {
    dice: tools.dice,
    hit: (...terms) => tools.hit(...terms),
    heal: (...terms) => tools.heal(...terms),
    show: (...terms) => tools.show(...terms),
    mark: (...terms) => tools.mark(...terms),
    empower: (...terms) => tools.empower(...terms),
    summon: (...terms) => tools.summon(...terms),
    walk: (...terms) => tools.walk(...terms),
    roam: (monster) => tools.roam(monster),
    ambush: (monster) => tools.ambush(monster),
    say: (speaker, text) => tools.say(speaker, String(text)),
    giveZen(who, amount) {
      const character = characterCalled(zone, who);
      return undoable(tools.giveZen(character, amount), () => tools.giveZen(character, -amount));
    },
    giveItem(who, item, count) {
      const character = characterCalled(zone, who);
      return undoable(tools.giveItem(character, item, count), () => tools.giveItem(character, item, -count));
    },
    tell(who, text) {
      const { id, name } = characterCalled(zone, who);
      caller.notice(name, text, { kind: 'characters', ids: [id] });
    },
    announce: (text) => caller.notice('', text, { kind: 'everyone' }),
    open(who, view) {
      if (!Object.hasOwn(plugin.views ?? {}, view)) throw new Error(`The plug-in has no "${view}" among its views.`);
      const character = characterCalled(zone, who);
      caller.defer(() =>
        tell(zone, character, { type: 'WINDOW_OPENED', actor: character.name, window: `${plugin.name}:${view}` }),
      );
    },
    send: (name, data, to) => caller.send(name, data, to),
  };
  return Object.assign(
    lookAt(zone, plugin, (owner, holder) => caller.state(owner, holder)),
    actions,
  );
}

/** One plug-in in one zone. */
export interface ZoneBinding {
  caller: Caller;
  context: ZoneContext;
  /** For what must change nothing, as it is not asked on every run. */
  look: ZoneLook;
}

export function bindToZone(plugin: Plugin, zone: Zone): ZoneBinding {
  const caller = new Caller(plugin, zone);
  const look = lookAt(zone, plugin, (owner, holder) => readOnly(storedState(plugin, owner, holder.plugins)));
  return { caller, context: contextFor(zone, caller), look };
}

export function mindOf(bot: Bot, { caller, look }: ZoneBinding): BotMind {
  const { context, pilot, dice } = bot;
  const self = readOnly(bot.self);
  return {
    self,
    intent: pilot.orders.intent,
    dice,
    get state() {
      return caller.state('bot', pilot);
    },
    get characterState() {
      return look.stateOf(self);
    },
    get realmState() {
      return look.realmState;
    },
    content: look.content,
    seat: {
      tick: context.tick,
      map: look.map,
      maps: look.maps,
      charactersNear: (tiles) => context.charactersNear(tiles).map(readOnly),
      monstersNear: (tiles) => context.monstersNear(tiles).map(readOnly),
      npcsNear: (tiles) => look.npcsNear(self, Math.min(tiles, VIEW_TILES)),
      check: (command) => context.check(playerCommandSchema.parse(command)),
    },
  };
}
