import { type Codex, entryOf } from '../../../src/content/content.ts';
import type { Siege } from '../../../src/content/schema/siege.ts';
import { type Point, within } from '../../../src/kernel/geometry.ts';
import type {
  CharacterView,
  EntityView,
  MonsterView,
  NpcView,
  PetView,
  StructureView,
} from '../../../src/protocol/views.ts';
import type { MapView } from '../../../src/protocol/wire/messages.ts';
import { type Specialist, specOf } from '../../../src/rules/builds.ts';
import { TRIVIAL_LEVEL_GAP } from '../../../src/rules/levels.ts';
import type { CreatureLook, FigureLook, PortraitSubject } from '../../art/subjects.ts';
import { nearestIn } from './footprints.ts';

export type Side = NonNullable<CharacterView['side']>;

const CAMP_FRINGE = 4;
const NEUTRAL_COLOUR = '#3f9468';
/** Tells the party's members from the rest of their faction. */
export const PARTY_COLOUR = '#6cf5c2';

export const SIDE_COLOURS: Record<Side, string> = {
  Defense: '#3a7bd5',
  Attack1: '#c8423b',
  Attack2: '#dd9a22',
  Attack3: '#9a55cc',
};
/** An attacking side's badge is a disc with its numeral. The defenders' is a shield. */
export const SIDE_NUMERALS: Record<Side, string> = { Defense: '', Attack1: '1', Attack2: '2', Attack3: '3' };

/** The colour of a map's banners and townsfolk. */
export function ownerColour(codex: Codex, map: Pick<MapView, 'kind' | 'territory'>): string {
  if (map.kind === 'castle') return SIDE_COLOURS.Defense;
  return codex.factions.get(map.territory)?.colour ?? NEUTRAL_COLOUR;
}

/** The same, but the tents and banners about the attackers' camp are theirs. */
export function bannerColourAt(codex: Codex, siege: Siege | null, map: MapView, place: Point): string {
  const inCamp = siege?.map === map.id && within(place, nearestIn(siege.camp, place), CAMP_FRINGE);
  return inCamp ? SIDE_COLOURS.Attack1 : ownerColour(codex, map);
}

type Allegiance = Pick<CharacterView, 'faction'> & Partial<Pick<CharacterView, 'side'>>;

/** Its side's while it has one, and otherwise its faction's. */
export function teamColourOf(codex: Codex, { faction, side }: Allegiance): string {
  return side ? SIDE_COLOURS[side] : entryOf(codex.factions, faction).colour;
}

export function characterLook(
  codex: Codex,
  character: Pick<CharacterView, 'id' | 'class' | 'gearTier'> & Allegiance,
): FigureLook {
  return {
    figure: entryOf(codex.classes, character.class).figure,
    colour: teamColourOf(codex, character),
    // An army has half as many faces as a town, and so half as many frames to bake.
    seed: character.side ? character.id % 2 : character.id,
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

export function portraitOf(
  codex: Codex,
  unit: CharacterView | MonsterView | PetView | StructureView,
  { theme }: Pick<MapView, 'theme'>,
): PortraitSubject {
  if (unit.kind === 'structure')
    return { kind: 'portrait', of: { structure: unit.look, theme, owner: SIDE_COLOURS[unit.side] } };
  return { kind: 'portrait', of: unit.kind === 'character' ? characterLook(codex, unit) : creatureLook(codex, unit) };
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

/** A side's colour for text on a dark panel. */
export function sideInk(side: Side): string {
  return lightened(SIDE_COLOURS[side], 0.4);
}

/** Its class, and its specialisation if the class has any. */
export function callingOf(codex: Codex, who: Specialist): string {
  const [{ name }, spec] = [entryOf(codex.classes, who.class), specOf(codex, who)];
  return spec ? `${name} (${spec.name})` : name;
}
