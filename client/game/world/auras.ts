// A fighter's auras, put together again from the two lists in its view.
import type { Codex } from '../../../src/content/content.ts';
import type { AuraKind, NamedAura } from '../../../src/content/schema/effects.ts';
import { NOBODY } from '../../../src/protocol/bodies.ts';
import type { FighterView, NamedAuraView } from '../../../src/protocol/views.ts';
import { type HeldAura, isHarmful, isPerSource } from '../../../src/rules/auras.ts';

type Bearer = Pick<FighterView, 'id' | 'auras' | 'namedAuras'>;

export interface ShownAura extends NamedAuraView {
  aura: NamedAura;
}

function namedOn(codex: Codex, { namedAuras }: Bearer): ShownAura[] {
  return namedAuras.flatMap((held) => {
    const aura = codex.auras.get(held.id);
    return aura ? { ...held, aura } : [];
  });
}

/** The kinds of those that have no name. */
export function plainAurasOf(codex: Codex, bearer: Bearer): AuraKind[] {
  const named = namedOn(codex, bearer).map(({ aura }) => aura.kind);
  const countIn = (kinds: AuraKind[], kind: AuraKind): number => kinds.filter((each) => each === kind).length;
  return [...new Set(bearer.auras)].filter((kind) => countIn(bearer.auras, kind) > countIn(named, kind));
}

/** As conditions ask about them. */
export function heldAurasOf(codex: Codex, bearer: Bearer): HeldAura[] {
  return [
    ...namedOn(codex, bearer).map(({ aura, ...held }) => ({ ...held, kind: aura.kind })),
    ...plainAurasOf(codex, bearer).map((kind) => ({ kind, source: NOBODY })),
  ];
}

/** What matters most to the viewer comes first. On an enemy, the burns of forty others would bury the viewer's own. */
export function shownAurasOf(codex: Codex, bearer: Bearer & { hostile: boolean }, viewer: number): ShownAura[] {
  const isOthersWork = ({ aura, source }: ShownAura): boolean =>
    bearer.hostile && isPerSource(aura.kind) && source !== viewer && source !== bearer.id;
  const rankOf = ({ aura, source }: ShownAura): number => {
    if (isHarmful(aura.kind) !== bearer.hostile) return 0;
    return source === viewer ? 1 : 2;
  };
  return namedOn(codex, bearer)
    .filter((held) => !isOthersWork(held))
    .sort((a, b) => rankOf(a) - rankOf(b) || a.id.localeCompare(b.id) || a.source - b.source);
}
