import { ICONS } from '../../../src/content/icons.ts';

const INTERFACE_ICONS = [
  'knapsack',
  'skills',
  'anvil',
  'fishing-pole',
  'hand',
  'help',
  'exit-door',
  'two-coins',
  'treasure-map',
  'crown',
  'shield',
  'health-normal',
  'crossed-swords',
  'dungeon-gate',
  'crowned-skull',
  'sands-of-time',
  'padlock',
  'feathered-wing',
  'vertical-banner',
  'catapult',
  'castle',
  'chat-bubble',
  'hamburger-menu',
  'house',
  'three-friends',
  'light-bulb',
  'scroll-unfurled',
  'bookmarklet',
  'scales',
  'envelope',
  'locked-chest',
] as const;

export const ICON_NAMES = [...ICONS, ...INTERFACE_ICONS] as const;
export type IconName = (typeof ICON_NAMES)[number];
