import type { PluginCard } from '../../content.ts';
import { MECHANICS, MONSTER_BEHAVIOURS } from '../../schema/creatures.ts';
import { FITTING_BEHAVIOURS, type Siege, STRUCTURE_BEHAVIOURS } from '../../schema/siege.ts';
import type { Draft } from '../draft/draft.ts';
import type { Origin } from '../files/origin.ts';
import { quote } from '../problems.ts';
import { adviceOn } from '../suggestion.ts';

/** Each behaviour and mechanic must be built in, or come with a plug-in. */
export function checkBehaviours(draft: Draft, siege: Siege | null, plugins: readonly PluginCard[]): void {
  const expect = (kind: 'behaviours' | 'mechanics', builtIn: readonly string[], name: string, origin: Origin): void => {
    const known = [...builtIn, ...plugins.flatMap((plugin) => plugin[kind])];
    if (known.includes(name)) return;
    origin.report(`there is no ${kind.slice(0, -1)} ${quote(name)}, unless a --plugin adds it${adviceOn(name, known)}`);
  };
  for (const { value, origin } of draft.monsters.entries()) {
    expect('behaviours', MONSTER_BEHAVIOURS, value.behaviour, origin.at('behaviour'));
    for (const [index, { type }] of value.mechanics.entries())
      expect('mechanics', MECHANICS, type, origin.at('mechanics', index, 'type'));
  }
  if (!siege || !draft.siege) return;
  for (const kind of ['gate', 'statue', 'lifeStone'] as const)
    expect('behaviours', STRUCTURE_BEHAVIOURS, siege[kind].behaviour, draft.siege.at(kind, 'behaviour'));
  for (const [key, { behaviour }] of Object.entries(siege.fittings))
    expect('behaviours', FITTING_BEHAVIOURS, behaviour, draft.siege.at('fittings', key, 'behaviour'));
}
