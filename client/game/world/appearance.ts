import { type Codex, entryOf } from '../../../src/content/content.ts';
import type { CharacterView, EntityView, MonsterView, NpcView, PetView } from '../../../src/protocol/views.ts';
import type { MapView } from '../../../src/protocol/wire.ts';
import { TRIVIAL_LEVEL_GAP } from '../../../src/rules/levels.ts';
import type { CreatureLook, FigureLook } from '../../art/subjects.ts';

const NEUTRAL_COLOUR = '#3f9468';
/** Tells the party's members from the rest of their faction. */
export const PARTY_COLOUR = '#6cf5c2';

/** The colour of a map's banners and townsfolk. */
export function ownerColour(codex: Codex, map: Pick<MapView, 'territory'>): string {
  return codex.factions.get(map.territory)?.colour ?? NEUTRAL_COLOUR;
}

export function characterLook(
  codex: Codex,
  character: Pick<CharacterView, 'id' | 'class' | 'faction' | 'gearTier'>,
): FigureLook {
  return {
    figure: entryOf(codex.classes, character.class).figure,
    colour: entryOf(codex.factions, character.faction).colour,
    seed: character.id,
    gearTier: character.gearTier,
  };
}

export function npcLook(codex: Codex, npc: NpcView, map: MapView): FigureLook {
  return { figure: entryOf(codex.npcs, npc.npc).figure, colour: ownerColour(codex, map), seed: npc.id, gearTier: 0 };
}

export function creatureLook(codex: Codex, entity: MonsterView | PetView): CreatureLook {
  const { creature, colour, size } = entryOf(codex.monsters, entity.monster);
  return { creature, colour, size };
}

export function nameOf(codex: Codex, entity: EntityView): string {
  if (entity.kind === 'npc') return entryOf(codex.npcs, entity.npc).name;
  if (entity.kind === 'node') return entryOf(codex.resources, entity.resource).name;
  return 'name' in entity ? entity.name : '';
}

/** From grey, which gives no experience, to red, which is best avoided. */
export function dangerColour(ownLevel: number, level: number): string {
  const gap = level - ownLevel;
  if (gap <= -TRIVIAL_LEVEL_GAP) return '#c4c0b8';
  if (gap <= -3) return '#b0e890';
  if (gap <= 2) return '#ffe07a';
  return gap <= 5 ? '#ffab5c' : '#ff7868';
}

/** Mixes a `#rrggbb` colour with white, so that it can be read on the world. */
export function lightened(colour: string, share: number): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return `#${channels
    .map((value) =>
      Math.round(value + (255 - value) * share)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}
