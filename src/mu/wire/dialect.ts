// The two dialects of Season 6: the original client's, and MuMain's, which has wider numbers and shorter items.
import type { Fields } from './fields.ts';
import type { Layout } from './layout.ts';
import type { ItemCode } from './looks.ts';
import { appearanceBytes, extendedAppearanceBytes, extendedItemBytes, itemBytes } from './looks.ts';
import { EXTENDED_C2S, EXTENDED_S2C } from './packets/extended.ts';
import { C2S, S2C } from './packets.ts';

export interface Dialect {
  /** What a client of it announces as it logs in. */
  readonly version: string;
  /** Where packets differ in more than their layout, a translator asks this. */
  readonly isExtended: boolean;
  /** The layout that is sent in place of the original client's. It takes the same values. */
  layoutOf<F extends Fields>(layout: Layout<F>): Layout<F>;
  itemBytes(code: ItemCode, durability: number): Buffer;
  appearanceBytes(classNumber: number, pose: number, worn: readonly (ItemCode | undefined)[]): Buffer;
}

const COUNTERPARTS = new Map<Layout, Layout>([
  [C2S.ItemMoveRequest, EXTENDED_C2S.ItemMoveRequest],
  ...Object.entries(S2C).flatMap(([name, layout]) =>
    Object.entries(EXTENDED_S2C).flatMap(([other, extended]): [Layout, Layout][] =>
      other === name ? [[layout, extended]] : [],
    ),
  ),
]);

/** A test checks that each counterpart has the fields that are sent and read. */
function counterpartOf<F extends Fields>(layout: Layout<F>): Layout<F>;
function counterpartOf(layout: Layout): Layout {
  return COUNTERPARTS.get(layout) ?? layout;
}

export const ORIGINAL: Dialect = {
  version: '10404',
  isExtended: false,
  layoutOf: (layout) => layout,
  itemBytes,
  appearanceBytes,
};

export const EXTENDED: Dialect = {
  version: '20404',
  isExtended: true,
  layoutOf: counterpartOf,
  itemBytes: extendedItemBytes,
  appearanceBytes: extendedAppearanceBytes,
};

export function dialectOf(version: string): Dialect {
  return version === EXTENDED.version ? EXTENDED : ORIGINAL;
}
