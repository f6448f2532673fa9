import type { Plugin } from '../../../plugins/api.ts';
import { BEHAVIOURS } from '../creatures/behaviours.ts';
import { MOVES } from '../creatures/mechanics.ts';
import type { Rulebook } from '../zone.ts';

const BUILT_IN: Plugin = { name: 'muster', behaviours: BEHAVIOURS, mechanics: MOVES };

/** Of two entries with one name, the later plug-in's counts. */
export function rulebookOf(plugins: readonly Plugin[]): Rulebook {
  const all = [BUILT_IN, ...plugins];
  return {
    plugins,
    commands: new Map(all.flatMap(({ commands = {} }) => Object.entries(commands))),
    behaviours: new Map(all.flatMap(({ behaviours = {} }) => Object.entries(behaviours))),
    mechanics: new Map(all.flatMap(({ mechanics = {} }) => Object.entries(mechanics))),
  };
}
