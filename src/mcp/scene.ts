// What a character sees, in a few lines of text.
import type { Codex, Table } from '../content/content.ts';
import { entryOf } from '../content/content.ts';
import { dueTo, isOffered, questViewOf } from '../features/quests/rules.ts';
import type { Point } from '../kernel/geometry.ts';
import { distance } from '../kernel/geometry.ts';
import { seconds } from '../kernel/time.ts';
import type { CharacterView, EntityView, FighterView, SelfView } from '../protocol/views.ts';
import type { MapHeading, MapView } from '../protocol/wire/messages.ts';
import { buildOf } from '../rules/builds.ts';

const MOST_SHOWN = 20;
const MOST_OFFERS = 5;

export type Knowledge = Codex & { maps: Table<MapHeading> };

export interface Sight {
  codex: Knowledge;
  tick: number;
  map: MapView;
  me: CharacterView;
  self: SelfView;
  entities: readonly EntityView[];
}

const tileOf = ({ x, y }: Point): string => `${Math.round(x)},${Math.round(y)}`;

function stateOf({ life, health, maxHealth, hostile, fighting }: FighterView): string {
  return [
    life === 'alive' ? `${health}/${maxHealth}` : life,
    hostile && life === 'alive' && 'hostile',
    fighting && 'fighting',
  ]
    .filter(Boolean)
    .join(', ');
}

function whatIs({ codex, self, me }: Sight, entity: EntityView): string | null {
  switch (entity.kind) {
    case 'character':
      return `${entity.name}, a level ${entity.level} ${entity.class} (${stateOf(entity)})`;
    case 'monster':
      return `${entity.name}, a level ${entity.level} monster (${stateOf(entity)}${entity.lootable ? ', has loot for you' : ''})`;
    case 'pet':
    case 'structure':
      return `${entity.name} (${stateOf(entity)})`;
    case 'npc': {
      const { name, vendor } = entryOf(codex.npcs, entity.npc);
      const takes = dueTo(codex, { ...me, ...self }, entity.npc).map(({ id }) => `, takes back ${id}`);
      return `${name}, ${vendor ? 'a vendor' : 'an NPC'}${takes.join('')}`;
    }
    case 'node':
      return `${entryOf(codex.resources, entity.resource).name}, to gather`;
    case 'fitting':
      return entity.name;
    case 'mark':
      return `ground that is about to be struck, ${entity.radius} tiles around`;
    case 'ferry':
      return null;
  }
}

function nearby(sight: Sight): string[] {
  const { me, entities } = sight;
  const others = entities.filter(({ id }) => id !== me.id).sort((a, b) => distance(me, a) - distance(me, b));
  const lines = others.flatMap((entity) => {
    const what = whatIs(sight, entity);
    return what ? `- ${entity.id}: ${what} at ${tileOf(entity)}` : [];
  });
  return [
    ...lines.slice(0, MOST_SHOWN),
    ...(lines.length > MOST_SHOWN ? [`- and ${lines.length - MOST_SHOWN} more, farther off`] : []),
  ];
}

function quests({ codex, self, me, map }: Sight): string[] {
  const held = self.quests
    .flatMap((each) => questViewOf(codex, each) ?? [])
    .map(({ id, task, done, needed, next }) => {
      const step = done >= needed ? 'finished; hand it in' : `${done}/${needed}`;
      return `- ${id}: ${task} (${step}${next ? ` at ${next.map} ${tileOf(next)}` : ''})`;
    });
  const offered = [...codex.quests.values()]
    .filter((quest) => quest.giverAt.map === map.id && isOffered({ ...me, ...self }, quest))
    .sort((a, b) => distance(me, a.giverAt) - distance(me, b.giverAt))
    .slice(0, MOST_OFFERS)
    .map(
      ({ id, level, giver, giverAt }) =>
        `- ${id}, level ${level}: on offer from ${entryOf(codex.npcs, giver).name} at ${tileOf(giverAt)}`,
    );
  return [...held, ...offered];
}

function ways({ codex, map }: Sight): string[] {
  return map.stops.flatMap((stop) =>
    [...codex.links.values()]
      .filter(({ ends }) => ends.includes(`${map.id}/${stop.id}`))
      .map(({ id, kind }) => `${id} (${kind} at ${tileOf(stop)})`),
  );
}

export function describeStatus({ me, self, map }: Sight): string {
  const doing = me.task ? `, busy with ${me.task.subject}` : '';
  return `You are ${me.name}, a level ${me.level} ${me.class}, at ${tileOf(me)} in ${map.name} (${map.id}). ${stateOf(me)}, ${Math.round(self.mana)} mana, ${self.zen} Zen${doing}.`;
}

export function describeScene(sight: Sight): string {
  const { codex, me, self, tick } = sight;
  const abilities = buildOf(codex, { ...me, ...self }).abilities.map(({ id }) => {
    const wait = Math.ceil(seconds((self.cooldowns[id] ?? 0) - tick));
    return wait > 0 ? `${id} (in ${wait} s)` : id;
  });
  const listed = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${label}: ${items.join(', ')}`] : [];
  const headed = (label: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [`${label}:`, ...lines] : [];
  return [
    describeStatus(sight),
    ...listed(
      'Party',
      self.party?.members.map(({ name, health, maxHealth }) => `${name} ${health}/${maxHealth}`) ?? [],
    ),
    ...(self.invitation ? [`${self.invitation.name} invites you to a party: /accept or /decline.`] : []),
    ...listed('Abilities', abilities),
    ...listed(
      'Bag',
      self.bag.map(({ item, count }) => `${count} ${item}`),
    ),
    ...headed('Quests', quests(sight)),
    ...headed('Nearby, by id', nearby(sight)),
    ...listed('Ways out', ways(sight)),
  ].join('\n');
}
