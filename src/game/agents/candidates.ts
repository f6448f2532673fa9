// The commands that an agent might send, from what it sees. Its zone then says which of them it would accept.

import type { Content } from '../../content/content.ts';
import { MAX_MAP_SIDE } from '../../content/world-map.ts';
import { offersOf } from '../../features/quests/rules.ts';
import type { Point } from '../../kernel/geometry.ts';
import { within } from '../../kernel/geometry.ts';
import type { PlayerCommand } from '../../protocol/commands.ts';
import type { CharacterView, EntityView, View } from '../../protocol/views.ts';
import { SERVICE_RANGE } from '../../rules/ranges.ts';
import type { AbilityView } from '../../sim/zone/views/abilities.ts';

const STEPS: readonly Point[] = [-1, 0, 1].flatMap((y) =>
  [-1, 0, 1].flatMap((x) => (x === 0 && y === 0 ? [] : { x, y })),
);
/** A gate is struck at its edge, which is this much nearer than its middle. */
const WIDEST_BODY = 8;

function casts({ entities }: View, me: CharacterView, abilities: readonly AbilityView[]): PlayerCommand[] {
  const commands: PlayerCommand[] = [];
  for (const { id: ability, target: aim, range } of abilities) {
    if (aim === 'self' || aim === 'around' || aim === 'party') {
      commands.push({ type: 'ability', ability, target: null });
      continue;
    }
    for (const other of entities)
      if (
        'life' in other &&
        other.hostile === (aim === 'enemy') &&
        within(me, other, range + (other.kind === 'structure' ? WIDEST_BODY : 0))
      )
        commands.push({ type: 'ability', ability, target: other.id });
  }
  return commands;
}

function dealings(content: Content, { self }: View, me: CharacterView, other: EntityView): PlayerCommand[] {
  if (other.kind === 'node') return [{ type: 'gather', node: other.id }];
  if (other.kind === 'monster' && other.lootable) return [{ type: 'loot', target: other.id }];
  if (other.kind !== 'npc')
    return 'life' in other && other.hostile && other.life === 'alive' ? [{ type: 'attack', target: other.id }] : [];
  if (!within(me, other, SERVICE_RANGE)) return [];
  return [
    { type: 'talk', npc: other.id },
    ...offersOf(content, { ...self, faction: me.faction, level: me.level }, other.npc).map(
      ({ id }): PlayerCommand => ({ type: 'quest-accept', quest: id }),
    ),
  ];
}

export function candidatesFor(
  content: Content,
  view: View,
  me: CharacterView,
  abilities: readonly AbilityView[],
): PlayerCommand[] {
  const { self, entities } = view;
  const commands: PlayerCommand[] = [];
  for (const { x, y } of STEPS) {
    const to = { x: Math.round(me.x) + x, y: Math.round(me.y) + y };
    if (Math.min(to.x, to.y) >= 0 && Math.max(to.x, to.y) < MAX_MAP_SIDE)
      commands.push({ type: 'walk', x: to.x, y: to.y });
  }
  if (me.life !== 'alive')
    return [
      ...commands,
      { type: 'release' },
      { type: 'resurrect', at: 'corpse' },
      { type: 'resurrect', at: 'graveyard' },
    ];
  for (const other of entities) commands.push(...dealings(content, view, me, other));
  commands.push(...casts(view, me, abilities));
  for (const { item } of self.bag) commands.push({ type: 'use', item });
  for (const { id: quest } of self.quests)
    commands.push(
      { type: 'quest-act', quest },
      { type: 'quest-complete', quest, reward: null },
      { type: 'quest-abandon', quest },
    );
  return commands;
}
