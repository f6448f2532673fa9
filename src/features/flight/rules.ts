import type { Codex } from '../../content/content.ts';
import type { MapKind } from '../../content/world-map.ts';
import type { Stack } from '../../protocol/goods.ts';
import type { Refusal } from '../../protocol/refusals.ts';

export function hasOpenSky({ kind }: { kind: MapKind }): boolean {
  return kind === 'wild' || kind === 'castle' || kind === 'arena';
}

/** What a character lacks for flying, if anything. */
export function lackForFlight(codex: Codex, { bag, level }: { bag: readonly Stack[]; level: number }): Refusal | null {
  const carries = (kind: 'licence' | 'mount'): boolean =>
    bag.some(({ item: id }) => {
      const item = codex.items.get(id);
      return item?.kind === kind && item.level <= level;
    });
  if (!carries('licence')) return 'no-licence';
  return carries('mount') ? null : 'no-mount';
}
