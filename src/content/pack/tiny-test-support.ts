import { LINE_KEYS } from '../line-keys.ts';
import type { Files } from './test-support.ts';

const ONE_OF_EACH_LINE = Object.keys(LINE_KEYS)
  .map((key) => `${key}: [Hello]\n`)
  .join('');

/** A small pack that extends none. */
export const TINY_PACK = {
  'pack.yaml': 'name: Tiny\nstarterKit: { apple: 2 }\nstaging: { faction: north, class: monk, place: yard }\n',
  'factions.yaml': '- { id: north, name: North, description: Cold., colour: "#ffffff", capital: yard }\n',
  'classes.yaml': `- id: monk
  name: Monk
  description: Calm.
  role: healer
  figure: priest
  icon: healing
  health: 90
  power: 8
  attack: { range: 2, seconds: 2, visual: bash }
`,
  'items.yaml': `- { id: apple, name: Apple, kind: food, icon: bread, price: 2, restores: 0.5 }
- { id: pebble, name: Pebble, kind: junk, icon: ore, price: 1 }
`,
  'professions.yaml': '- { id: scribe, name: Scribe, description: Writes., icon: ore }\n',
  'catalog.yaml': '- { id: nap, intent: rest, weight: 3 }\n- { id: chat, intent: social, weight: 1 }\n',
  'names.yaml': 'starts: [Al]\nmiddles: [en]\nendings: [a]\n',
  'lines/en.yaml': ONE_OF_EACH_LINE,
  'lines/de.yaml': ONE_OF_EACH_LINE,
  'maps/yard.yaml': `id: yard
name: Yard
kind: arena
territory: neutral
theme: meadow
size: [40, 40]
woods: 0
entry: [20, 20]
graveyards: [[22, 20]]
`,
} satisfies Files;
