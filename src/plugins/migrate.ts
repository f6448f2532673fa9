// Brings a plug-in's stored state up to its version as the realm opens.

import { messageOf } from '../kernel/errors.ts';
import type { Reconciliation } from '../sim/engine/reconcile/changes.ts';
import { pilotsIn } from '../sim/engine/reconcile/plans.ts';
import type { Plugin } from './api.ts';
import type { Holder, Owner } from './state.ts';
import { checkedState, versionOf } from './state.ts';

function migrated(plugin: Plugin, owner: Owner, version: number, stored: unknown): unknown {
  const steps = plugin.migrations?.slice(version - 1) ?? [];
  const data = steps.reduce(
    (old, { [owner]: up }) => (up ? Reflect.apply(up, undefined, [old]) : old),
    structuredClone(stored),
  );
  // Elsewhere such a field is left out. Here it is a misspelt name, and the old value would be lost for good.
  JSON.stringify(data, (key, value) => {
    if (value === undefined) throw new TypeError(`The migration has left ${key === '' ? 'it' : `"${key}"`} undefined.`);
    return value;
  });
  return plugin.state?.[owner] ? checkedState(plugin, owner, data) : data;
}

/** Throws if it cannot, which refuses the start and leaves the stored realm as it is. */
export function migrateState(plugin: Plugin, { snapshot, characters }: Reconciliation): void {
  const { name } = plugin;
  const version = versionOf(plugin);
  const holders: [Owner, Holder[]][] = [
    ['character', [...characters]],
    ['zone', snapshot.zones.map(({ zone }) => zone)],
    ['realm', [snapshot.realm]],
    ['bot', pilotsIn(snapshot)],
  ];
  for (const [owner, holder] of holders.flatMap(([each, all]) => all.map((one) => [each, one] as const))) {
    const stored = holder.plugins?.[name];
    if (!stored || stored.version === version) continue;
    if (stored.version > version)
      throw new Error(
        `The realm has state of version ${stored.version} of the plug-in "${name}", but the plug-in is at version ${version}.`,
      );
    try {
      holder.plugins = {
        ...holder.plugins,
        [name]: { version, data: migrated(plugin, owner, stored.version, stored.data) },
      };
    } catch (cause) {
      throw new Error(
        `The plug-in "${name}" could not migrate its ${owner} state from version ${stored.version}. ${messageOf(cause)}`,
        { cause },
      );
    }
  }
}
