import { inLanguage } from '../../../src/protocol/windows.ts';
import type { MenuWindow } from '../feature.ts';
import { inOrder } from '../feature.ts';
import type { WorldAndFeatures } from '../game.ts';
import { MapWindow } from '../map/map-window.tsx';
import { language } from '../text/language.ts';
import { TEXT } from '../text/text.ts';
import type { World } from '../world/world.ts';
import { Bags } from './bags.tsx';
import { Emotes } from './emotes.tsx';
import { Help } from './help.tsx';
import { PluginWindow } from './plugin-window.tsx';

const CORE_WINDOWS: MenuWindow[] = [
  { id: 'bags', order: 10, key: 'B', icon: 'knapsack', title: () => TEXT.windows.bags, wide: true, View: Bags },
  { id: 'emotes', order: 20, key: 'E', icon: 'hand', title: () => TEXT.windows.emotes, View: Emotes },
  { id: 'map', order: 30, key: 'M', icon: 'treasure-map', title: () => TEXT.windows.map, wide: true, View: MapWindow },
  { id: 'help', order: 40, key: 'H', icon: 'help', title: () => TEXT.windows.help, View: Help },
];

function pluginWindowsOf(world: World): MenuWindow[] {
  return (world.board('windows') ?? []).map(({ id, title }) => ({
    id,
    order: 35,
    icon: 'scroll-unfurled',
    title: () => inLanguage(title, language.value),
    View: PluginWindow,
  }));
}

/** Those that the player can open just now, in the order of the menu. */
export function menuWindowsOf({ features, world }: WorldAndFeatures): MenuWindow[] {
  const all = [...CORE_WINDOWS, ...features.flatMap(({ windows }) => windows ?? []), ...pluginWindowsOf(world)];
  return inOrder(all.filter(({ isAvailable }) => isAvailable?.(world) ?? true));
}
