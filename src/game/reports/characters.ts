// The observatory's looks at characters.

import { findPlace } from '../../content/content.ts';
import { guildById } from '../../features/guilds/index.ts';
import { travelGraphOf } from '../../nav/travel-graph.ts';
import type { Character } from '../../protocol/bodies.ts';
import { buildOf, specOf, talentsOf } from '../../rules/builds.ts';
import { mapOf, type Orders } from '../../sim/bots/orders.ts';
import type { Pilot } from '../../sim/bots/pilot/state.ts';
import type { World } from '../../sim/engine/tick.ts';
import { characterIn, explanationOf, pilotIn } from '../../sim/engine/views/inspection.ts';
import { nameOf } from '../../sim/realm/realm.ts';
import type { Member } from '../../sim/realm/state.ts';
import type { Dossier, Listing, Mind, Reports } from './protocol.ts';

const MOST_LISTED = 100;

function listingOf({ coordinator: { realm, planner } }: World, { summary, account, guild, zone }: Member): Listing {
  const { id, name, faction, level, map } = summary;
  const bot = planner.get(id);
  return {
    id,
    name,
    faction,
    class: summary.class,
    level,
    map,
    guild: guildById(realm.state, guild)?.name ?? null,
    account,
    online: zone !== null,
    bot: bot !== undefined,
    intent: (zone !== null && bot?.orders?.intent) || null,
  };
}

/** Those who match every word: first by the start of their name, then those online, then people before bots. */
export function searchCharacters(world: World, text: string): Reports['characters'] {
  const { content, state } = world.coordinator.realm;
  const words = text.toLowerCase().split(/\s+/);
  const matches = ({ name, faction, class: calling, map, guild, account, intent, bot }: Listing): boolean => {
    const facts = [name, faction, calling, content.maps.get(map)?.name, guild, account, intent, bot ? 'bot' : 'person'];
    const known = facts.join('\n').toLowerCase();
    return words.every((word) => known.includes(word));
  };
  const rankOf = ({ name, online, bot }: Listing): number =>
    (name.toLowerCase().startsWith(words[0] ?? '') ? 0 : 4) + (online ? 0 : 2) + Number(bot);
  const found = state.members
    .map((member) => listingOf(world, member))
    .filter(matches)
    .sort((a, b) => rankOf(a) - rankOf(b) || (a.name < b.name ? -1 : 1));
  return { total: found.length, characters: found.slice(0, MOST_LISTED) };
}

/** The way that its group has settled on, or else the one that it would choose from where it stands. */
function routeOf(world: World, character: Character, orders: Orders, pilot: Pilot | undefined): Mind['route'] {
  const { content } = world.coordinator.realm;
  if (character.map === mapOf(orders.place)) return [];
  const graph = travelGraphOf(content);
  const place = findPlace(content.maps, orders.place);
  const shared = [orders.route, pilot?.trip.route].find((route) => route?.place === orders.place)?.legs ?? [];
  const reached = shared.findIndex(({ map }) => map === character.map);
  const links =
    reached >= 0
      ? shared.slice(reached).map(({ link }) => link)
      : place && graph.route(character, character, { map: place.map.id, x: place.x, y: place.y })?.links;
  if (!links) return null;
  let { map } = character;
  return links.flatMap((link) => {
    const crossing = graph.crossing(map, link);
    if (!crossing) return [];
    map = crossing.to.map.id;
    return { by: crossing.link.kind, map };
  });
}

function mindOf(world: World, character: Character): Mind | null {
  const { planner } = world.coordinator;
  const { tick } = world.calendar;
  const bot = planner.get(character.id);
  if (!bot?.orders) return null;
  const pilot = pilotIn(world, bot.id);
  const { concern: _concern, ...explanation } = explanationOf(world.rules, bot.orders, pilot, tick);
  const { language: _language, ...traits } = bot.personality;
  return {
    ...explanation,
    traits,
    day: planner.days.arranged(bot),
    route: pilot ? routeOf(world, character, bot.orders, pilot) : [],
  };
}

export function dossierOf(world: World, who: string): Dossier | null {
  const { realm } = world.coordinator;
  const member = realm.roster.named(who);
  const character = member && characterIn(world, member.summary.id);
  if (!member || !character) return null;
  const { x, y, health, maxHealth, zen, gearScore } = character;
  const { content } = realm;
  const party = realm.parties.get(member.party);
  const companions = party?.members.flatMap((id) => realm.roster.get(id) ?? []) ?? [];
  return {
    ...listingOf(world, member),
    zone: member.zone,
    x,
    y,
    health,
    maxHealth,
    zen,
    build: {
      spec: specOf(content, character)?.name ?? null,
      gearScore,
      talents: talentsOf(content, character).map(({ name }) => name),
      abilities: buildOf(content, character).abilities.map(({ name }) => name),
    },
    quests: {
      held: character.quests.map(({ id }) => content.quests.get(id)?.title.en ?? id),
      completed: character.completedQuests.length,
    },
    party: party
      ? {
          leader: nameOf(realm, party.leader),
          order: party.order,
          members: companions.map((companion) => listingOf(world, companion)),
        }
      : null,
    mind: mindOf(world, character),
  };
}
