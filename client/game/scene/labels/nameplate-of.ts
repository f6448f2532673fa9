// What a nameplate says.
import { computed } from '@preact/signals';
import { type Codex, entryOf } from '../../../../src/content/content.ts';
import { within } from '../../../../src/kernel/geometry.ts';
import type { CharacterView, FittingView, MonsterView, StructureView } from '../../../../src/protocol/views.ts';
import type { NameplateFlags } from '../../feature.ts';
import { language } from '../../text/language.ts';
import { TEXT } from '../../text/text.ts';
import type { Side } from '../../world/appearance.ts';
import { dangerColour, lightened, nameOf, PARTY_COLOUR, SIDE_COLOURS, teamColourOf } from '../../world/appearance.ts';
import type { Fighter, VisibleEntity } from '../../world/world.ts';
import type { BarSize } from './text-cache.ts';
import type { Token } from './tokens.ts';

/** An ordinary monster at rest, or a lever or postern, is named only from this near. */
const NAME_TILES = 8;
const SERVICE_COLOUR = '#c8f0a0';
const FRIEND_BAR = '#58b548';

export interface Viewer extends CharacterView {
  profession: string;
  members: ReadonlySet<number>;
  flagsOf: (entity: VisibleEntity) => NameplateFlags;
}

export interface Nameplate {
  name: string;
  colour: string;
  bar: { share: number; colour: string; size: BarSize; caption?: string } | null;
  /** Under the name: a character's guild, or a structure's status. */
  note?: string | null;
  side?: Side | null;
  token?: Token | null;
}

const COMPACT = computed(
  () => new Intl.NumberFormat(language.value, { notation: 'compact', maximumSignificantDigits: 3 }),
);

function barOf({ life, health, maxHealth }: Fighter, colour: string, size: BarSize = 'plain'): Nameplate['bar'] {
  return life === 'alive' ? { share: health / maxHealth, colour, size } : null;
}

function isAtEase({ fighting, health, maxHealth }: Fighter, noticed: boolean): boolean {
  return !noticed && !fighting && health === maxHealth;
}

function characterNameplate(codex: Codex, view: CharacterView, me: Viewer, noticed: boolean): Nameplate {
  const { guild, side } = view;
  const { token, opponent } = me.flagsOf(view);
  // A side's badge takes the token's place.
  const titles = {
    name: view.afk ? TEXT.hud.withAfk(view.name) : view.name,
    note: guild && `‹${guild}›`,
    side,
    token: side ? null : token,
  };
  if (view.id === me.id) return { ...titles, colour: '#ffffff', bar: barOf(view, FRIEND_BAR) };
  if (opponent) return { ...titles, colour: '#ff7868', bar: barOf(view, '#c8423b') };
  if (me.members.has(view.id)) return { ...titles, colour: PARTY_COLOUR, bar: barOf(view, FRIEND_BAR) };
  const colour = teamColourOf(codex, view);
  const bar = isAtEase(view, noticed) ? null : barOf(view, lightened(colour, 0.1));
  return { ...titles, colour: lightened(colour, 0.62), bar };
}

function monsterNameplate(codex: Codex, view: MonsterView, me: Viewer, noticed: boolean): Nameplate | null {
  const { behaviour, rank } = entryOf(codex.monsters, view.monster);
  const atEase = isAtEase(view, noticed);
  const standsOut = behaviour !== 'dummy' && (!atEase || rank !== 'normal' || within(me, view, NAME_TILES));
  const { token } = me.flagsOf(view);
  if (view.life !== 'alive' || !(noticed || standsOut || token)) return null;
  const colour = dangerColour(me.level, view.level);
  return {
    name: TEXT.hud.withLevel(view.name, view.level),
    colour,
    token,
    bar: atEase ? null : barOf(view, '#e0a030'),
  };
}

function structureNameplate(view: StructureView, me: Viewer, noticed: boolean): Nameplate | null {
  if (view.life !== 'alive') return null;
  if (view.structure === 'lifeStone') {
    const colour = SIDE_COLOURS[view.side];
    return { name: view.name, colour: lightened(colour, 0.62), side: view.side, bar: barOf(view, colour) };
  }
  const caption = `${COMPACT.value.format(view.health)} / ${COMPACT.value.format(view.maxHealth)}`;
  const bar = { share: view.health / view.maxHealth, colour: '#c8862a', size: 'great', caption } as const;
  const atPeace = me.side === null && isAtEase(view, noticed);
  return { name: view.name, colour: '#f3e3b8', note: me.flagsOf(view).status, bar: atPeace ? null : bar };
}

function fittingNameplate(view: FittingView, me: Viewer, noticed: boolean): Nameplate | null {
  const isMinor = view.look === 'lever' || view.look === 'postern';
  // Whoever stands on it needs the room.
  const isTrodden = view.look !== 'catapult' && view.holder !== null;
  if (!noticed && (isTrodden || (isMinor && !within(me, view, NAME_TILES)))) return null;
  const isNumbered = view.look === 'switch' || view.look === 'lever';
  return { name: isNumbered ? `${view.name} ${view.number}` : view.name, colour: SERVICE_COLOUR, bar: null };
}

/** `noticed` is the player, their target or what they point at. Others show less. */
export function nameplateOf(codex: Codex, view: VisibleEntity, me: Viewer, noticed: boolean): Nameplate | null {
  const service = (serves: boolean): Nameplate | null => {
    const { token } = me.flagsOf(view);
    return noticed || serves || token ? { name: nameOf(codex, view), colour: SERVICE_COLOUR, token, bar: null } : null;
  };
  switch (view.kind) {
    case 'character':
      return characterNameplate(codex, view, me, noticed);
    case 'monster':
      return monsterNameplate(codex, view, me, noticed);
    case 'pet':
      return noticed ? { name: view.name, colour: '#d8d2c4', bar: barOf(view, FRIEND_BAR) } : null;
    case 'structure':
      return structureNameplate(view, me, noticed);
    case 'fitting':
      return fittingNameplate(view, me, noticed);
    case 'npc': {
      const { vendor, board } = entryOf(codex.npcs, view.npc);
      return service(board || Boolean(vendor));
    }
    case 'node':
      return service(entryOf(codex.resources, view.resource).profession === me.profession);
    case 'ferry':
      return null;
  }
}
