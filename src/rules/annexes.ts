// An annex is a further zone of a crowded map. The map's own zone counts as the first, so annexes begin at 2.
import type { WorldMap } from '../content/world-map.ts';

export function zoneOfAnnex(map: string, number: number): string {
  return `${map}~${number}`;
}

export function annexNumberOf(zone: string): number | null {
  const [, number] = zone.split('~');
  return number === undefined ? null : Number(number);
}

export function mapOfZone(zone: string): string {
  return zone.replace(/[~#]\d+$/, '');
}

/** There is one castle, and each dungeon has its copies. */
export function mayHaveAnnexes<T extends Pick<WorldMap, 'kind'>>(map: T): map is T & { kind: 'capital' | 'wild' } {
  return map.kind === 'capital' || map.kind === 'wild';
}

export function zoneOfCopy({ map, id }: { map: string; id: number }): string {
  return `${map}#${id}`;
}

/** Whether the zone is a group's copy of a dungeon or raid. One who is offline is in no zone. */
export function isCopy(zone: string | null | undefined): boolean {
  return zone?.includes('#') ?? false;
}
