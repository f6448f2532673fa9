import type { MenuWindow } from '../feature.ts';
import { inOrder } from '../feature.ts';
import type { WorldAndFeatures } from '../game.ts';
import { MapWindow } from '../map/map-window.tsx';
import { TEXT } from '../text/text.ts';
import { Bags } from './bags.tsx';
import { Emotes } from './emotes.tsx';
import { Help } from './help.tsx';

const CORE_WINDOWS: MenuWindow[] = [
  { id: 'bags', order: 10, key: 'B', icon: 'knapsack', title: () => TEXT.windows.bags, wide: true, View: Bags },
  { id: 'emotes', order: 20, key: 'E', icon: 'hand', title: () => TEXT.windows.emotes, View: Emotes },
  { id: 'map', order: 30, key: 'M', icon: 'treasure-map', title: () => TEXT.windows.map, wide: true, View: MapWindow },
  { id: 'help', order: 40, key: 'H', icon: 'help', title: () => TEXT.windows.help, View: Help },
];

/** Those that the player can open just now, in the order of the menu. */
export function menuWindowsOf({ features, world }: WorldAndFeatures): MenuWindow[] {
  const all = [...CORE_WINDOWS, ...features.flatMap(({ windows }) => windows ?? [])];
  return inOrder(all.filter(({ isAvailable }) => isAvailable?.(world) ?? true));
}
