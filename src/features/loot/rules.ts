// Which items bosses have. The browser uses this too.
import type { Codex } from '../../content/content.ts';
import type { Grade } from '../../content/schema/instances.ts';
import type { Gear } from '../../content/schema/items.ts';

export function itemsOfBosses({ items }: Codex, bosses: readonly string[], grade: Grade): Gear[] {
  return [...items.values()].filter(
    (item): item is Gear => item.kind === 'gear' && bosses.includes(item.boss ?? '') && (item.grade ?? grade) === grade,
  );
}
