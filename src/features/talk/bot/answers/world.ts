// What a bot tells of the world: the way, the prices, and where to go.

import { findPlace } from '../../../../content/content.ts';
import { MAX_LEVEL } from '../../../../content/schema/common.ts';
import type { WorldMap } from '../../../../content/world-map.ts';
import { clamp, distance } from '../../../../kernel/geometry.ts';
import { travelGraphOf } from '../../../../nav/travel-graph.ts';
import { VIEW_TILES } from '../../../../protocol/views.ts';
import { sellingPrice } from '../../../../rules/prices.ts';
import type { Bot } from '../../../../sim/bots/pilot/bot.ts';
import type { Asker, Finding } from '../../geography.ts';
import {
  amenityFindings,
  dungeonsFor,
  huntingGroundsFor,
  isSoldBy,
  itemFindings,
  landmarkAt,
  monsterFindings,
  nearestFinding,
  npcFindings,
  routeFor,
  spotFindings,
} from '../../geography.ts';
import { reply } from '../../reply.ts';
import type { Hearing, Reply } from '../../state.ts';
import { canLead } from '../favours.ts';

const PACES_PER_TILE = 2;

function askerOf({ speaker: { faction, level }, at }: Hearing): Asker {
  return { faction, level, ...at };
}

function directionsTo(bot: Bot, hearing: Hearing, findings: readonly Finding[]): Reply {
  const found = nearestFinding(bot.context.content, askerOf(hearing), findings);
  if (!found) return reply('answer.tell.where.unknown', 'the world has no such place');
  const { map, x, y, key, values } = found;
  const spot = landmarkAt(map, found);
  const paces =
    map.id === hearing.at.map && key === 'answer.tell.where.spot'
      ? Math.round((distance(hearing.at, found) * PACES_PER_TILE) / 10) * 10
      : 0;
  const told = reply(paces > 0 ? 'answer.tell.where.near' : key, 'that is the nearest to the speaker', {
    ...values,
    spot,
    place: map.name,
    count: paces,
  });
  const because = findings.length > 1 ? { key: 'answer.tell.why.nearest' as const, values: {} } : undefined;
  return { ...told, because, landmark: { map: map.id, x, y, name: spot } };
}

function wayToMap({ context: { content } }: Bot, hearing: Hearing, map: WorldMap): Reply {
  const values = { place: map.name };
  if (map.id === hearing.at.map) return reply('answer.tell.where.here', 'the speaker is on that map', values);
  const goal = map.spots.find(({ kind }) => kind === 'square') ?? map.entry;
  const links = routeFor(content, askerOf(hearing), { map, x: goal.x, y: goal.y })?.links ?? [];
  const first = travelGraphOf(content).crossing(hearing.at.map, links[0] ?? '');
  if (!first) return reply('answer.tell.where.no-way', 'no route leads there', values);
  const told =
    links.length === 1
      ? reply('answer.tell.where.next', 'one crossing leads there', {
          ...values,
          spot: landmarkAt(first.from.map, first.from.stop),
        })
      : reply('answer.tell.where.beyond', `${links.length} crossings lead there`, {
          ...values,
          via: first.to.map.name,
        });
  return { ...told, landmark: { map: map.id, x: goal.x, y: goal.y, name: map.name } };
}

function whereIsPerson({ context, self }: Bot, name: string): Reply {
  const person = name === self.name ? self : context.charactersNear(VIEW_TILES).find((other) => other.name === name);
  if (!person) return reply('answer.tell.where.unseen', 'they are not in its view', { name });
  return reply(person === self ? 'answer.tell.where.self' : 'answer.tell.where.person', 'it sees that', {
    name,
    spot: landmarkAt(context.map, person),
    place: context.map.name,
  });
}

/** With a `landmark` if it is somewhere that the speaker could be led. */
export function whereIs(bot: Bot, hearing: Hearing): Reply {
  const { content } = bot.context;
  const { item, place, who, amenity, about } = hearing.understanding;
  const site = place === undefined ? null : findPlace(content.maps, place);
  const preferringSite = (findings: Finding[]): Reply => {
    const there = findings.filter(({ map }) => map === site?.map);
    return directionsTo(bot, hearing, there.length > 0 ? there : findings);
  };
  const ware = content.items.get(item ?? '');
  if (ware) {
    const findings = itemFindings(content, ware);
    return findings.length === 0 && ware.kind === 'gear'
      ? reply('answer.tell.where.loot', 'only monsters have it', { item: ware.name, level: ware.level })
      : preferringSite(findings);
  }
  const { spot } = site ?? {};
  if (spot)
    return directionsTo(
      bot,
      hearing,
      spotFindings(content, (other) => other === spot),
    );
  if (content.npcs.has(who ?? '')) return preferringSite(npcFindings(content, ({ id }) => id === who));
  if (content.monsters.has(who ?? '')) return preferringSite(monsterFindings(content, ({ id }) => id === who));
  if (amenity && amenity !== 'dungeon' && amenity !== 'capital')
    return preferringSite(amenityFindings(content, amenity));
  const capital = content.maps.get(content.factions.get(hearing.speaker.faction)?.capital ?? '');
  const map =
    site?.map ?? (amenity === 'capital' ? capital : amenity && dungeonsFor(content, hearing.speaker.level)[0]);
  if (map) return wayToMap(bot, hearing, map);
  if (amenity) return reply('answer.tell.advice.none', 'no dungeon suits that level', { level: hearing.speaker.level });
  if (who && !content.classes.has(who)) return whereIsPerson(bot, who);
  if (about === 'speaker') {
    const here = content.maps.get(hearing.at.map) ?? bot.context.map;
    return reply('answer.tell.where.you', 'the speaker is there', {
      spot: landmarkAt(here, hearing.at),
      place: here.name,
    });
  }
  return about === 'listener'
    ? whereIsPerson(bot, bot.self.name)
    : reply('answer.which', 'the line names nothing that it knows');
}

function advice(bot: Bot, hearing: Hearing): Reply {
  const { content } = bot.context;
  const { speaker, understanding } = hearing;
  const level = clamp(Math.round(understanding.level ?? speaker.level), 1, MAX_LEVEL);
  const because = { key: 'answer.tell.why.level' as const, values: { level: String(level) } };
  const [dungeon] = understanding.amenity === 'dungeon' ? dungeonsFor(content, level) : [];
  if (dungeon) {
    const told = reply('answer.tell.advice.dungeon', 'it is for that level', { level, place: dungeon.name });
    return { ...told, because, subject: { place: dungeon.id }, landmark: wayToMap(bot, hearing, dungeon).landmark };
  }
  const grounds = huntingGroundsFor(content, speaker.faction, level);
  const findings = grounds.map(({ map, spot, monster }) => ({
    map,
    x: spot.x,
    y: spot.y,
    key: 'answer.tell.advice.hunt' as const,
    values: { level, monster: monster.name },
  }));
  if (findings.length === 0) return reply('answer.tell.advice.none', 'no ground suits that level', { level });
  const told = directionsTo(bot, hearing, findings);
  const ground = grounds.find(({ map, spot }) => map.id === told.landmark?.map && spot.name === told.landmark.name);
  return {
    ...told,
    reason: 'it is the nearest ground for that level',
    because,
    subject: { place: ground && `${ground.map.id}/${ground.spot.id}` },
  };
}

function price({ context: { content } }: Bot, { understanding }: Hearing): Reply {
  const item = content.items.get(understanding.item ?? '');
  if (!item) return reply('answer.which', 'the line names no item');
  const isSold = npcFindings(content, (npc) => isSoldBy(content, npc, item)).length > 0;
  return reply(isSold ? 'answer.tell.price.sold' : 'answer.tell.price.unsold', "those are the vendors' prices", {
    item: item.name,
    price: item.price,
    pays: sellingPrice(item),
  });
}

/** It offers to lead only if it could. */
const offering =
  (answerer: (bot: Bot, hearing: Hearing) => Reply) =>
  (bot: Bot, hearing: Hearing): Reply => {
    const told = answerer(bot, hearing);
    return told.landmark && canLead(bot, hearing, told.landmark) ? told : { ...told, landmark: undefined };
  };

export const WORLD_ANSWERS = { 'ask-where': offering(whereIs), 'ask-advice': offering(advice), 'ask-price': price };
