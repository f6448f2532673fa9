import { signal } from '@preact/signals';
import type { BuiltInIntent, Intent } from '../../src/content/schema/bots.ts';
import { isBuiltInIntent } from '../../src/content/schema/bots.ts';
import type { Side } from '../../src/features/siege/protocol/sides.ts';
import type { Atlas, Named } from '../../src/game/reports/protocol.ts';

export const atlas = signal<Atlas>({ maps: [], factions: [], classes: [], items: [], lines: [], commands: [] });

export function nameIn(table: readonly Named[], id: string): string {
  return table.find((entry) => entry.id === id)?.name ?? id;
}

/** Of a map, or of a spot written `map/spot`. */
export function placeName(place: string): string {
  const [id, spot] = place.split('/');
  const map = atlas.value.maps.find((candidate) => candidate.id === id);
  if (!map) return place;
  return spot === undefined ? map.name : `${nameIn(map.spots, spot)}, ${map.name}`;
}

const INTENT_LOOKS: Record<BuiltInIntent, { name: string; colour: string }> = {
  rest: { name: 'Rest', colour: '#8c92b8' },
  leisure: { name: 'Leisure', colour: '#6cc3c9' },
  social: { name: 'Social', colour: '#e79ac0' },
  adventure: { name: 'Adventure', colour: '#74b95a' },
  profession: { name: 'Profession', colour: '#b98a5a' },
  economy: { name: 'Economy', colour: '#e8cc5c' },
  training: { name: 'Training', colour: '#a9b8c6' },
  pvp: { name: 'PvP', colour: '#e8894a' },
  instance: { name: 'Dungeon', colour: '#5a92e0' },
  raid: { name: 'Raid', colour: '#ae7fe0' },
  groupformation: { name: 'Forming', colour: '#c9d98a' },
  siege: { name: 'Siege', colour: '#dd5f57' },
};

export const SIDE_NAMES: Record<Side, string> = {
  Defense: 'Defenders',
  Attack1: 'Attackers 1',
  Attack2: 'Attackers 2',
  Attack3: 'Attackers 3',
};

/** `PARTY_LEFT` and `groupLoyalty` become `Party left` and `Group loyalty`. */
export function humanised(key: string): string {
  const words = key.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

export function count(value: number): string {
  return value.toLocaleString('en');
}

export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

export function timeOfDay(clock: number): string {
  return new Date(clock).toISOString().slice(11, 19);
}

export function duration(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor(whole / 60) % 60} min`;
}

/** A plug-in's is shown by its id. */
export function lookOfIntent(intent: Intent): { name: string; colour: string } {
  return isBuiltInIntent(intent) ? INTENT_LOOKS[intent] : { name: intent, colour: '#9aa0a6' };
}
