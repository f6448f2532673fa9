// What is wrong with a plug-in that has the right shape: names that mean nothing, or are taken.
import { adviceOn } from '../content/pack/suggestion.ts';
import { INTENTS } from '../content/schema/bots.ts';
import { FITTING_BEHAVIOURS, STRUCTURE_BEHAVIOURS } from '../content/schema/siege.ts';
import { FEATURES } from '../features/index.ts';
import { playerCommandSchema } from '../features/schemas.ts';
import { messageOf } from '../kernel/errors.ts';
import { typesOf } from '../kernel/extensible.ts';
import { CORE_EVENTS } from '../protocol/events.ts';
import { CORE_CONCERNS } from '../sim/bots/pilot/concerns/core-concerns.ts';
import type { Plugin } from './api.ts';
import { PLUGIN_HOOKS } from './feature.ts';
import { checkedState, OWNERS, storedState, versionOf } from './state.ts';

function unknownAmong(field: string, names: readonly string[], known: readonly string[], what: string): string[] {
  return names
    .filter((name) => !known.includes(name))
    .map((name) => `${field}: there is no ${what} "${name}"${adviceOn(name, known)}`);
}

function takenAmong(field: string, table: object | undefined, taken: readonly string[]): string[] {
  return Object.keys(table ?? {}).flatMap((name) =>
    taken.includes(name) ? `${field}.${name}: is built in; choose another name` : [],
  );
}

function stateFaults(plugin: Plugin): string[] {
  return OWNERS.flatMap((owner) => {
    try {
      const value = plugin.state?.[owner] ? checkedState(plugin, owner, storedState(plugin, owner, undefined)) : {};
      return typeof value === 'object' && value !== null ? [] : `state.${owner}.initial: must give an object or a list`;
    } catch (error) {
      return `state.${owner}.initial: ${messageOf(error)}`;
    }
  });
}

/** Each is a field and what is wrong with it. `earlier` are the plug-ins that were given before it. */
export function faultsOf(plugin: Plugin, earlier: readonly Plugin[]): string[] {
  const { name, migrations = [], on = {}, overrides = {}, activities = [], concerns = [], dependsOn = [] } = plugin;
  const steps = versionOf(plugin) - 1;
  const intents = [...INTENTS, ...[...earlier, plugin].flatMap((each) => Object.keys(each.intents ?? {}))];
  const builtInConcerns = [
    ...CORE_CONCERNS,
    ...FEATURES.flatMap((feature) => feature.concerns?.map(({ concern }) => concern) ?? []),
  ];
  const keepsState = (other: Plugin): boolean => other.name === name && (other.state ?? plugin.state) !== undefined;
  return [
    ...(earlier.some(keepsState)
      ? [`name: another plug-in is called "${name}", and they would share their state`]
      : []),
    ...(migrations.length === steps
      ? []
      : [
          `migrations: version ${steps + 1} needs ${steps}, one for each version after the first, but there are ${migrations.length}`,
        ]),
    ...unknownAmong(
      'dependsOn',
      dependsOn,
      [...FEATURES, ...earlier].map((each) => each.name),
      'feature or earlier plug-in',
    ),
    ...unknownAmong(
      'on',
      Object.keys(on),
      [...CORE_EVENTS, ...FEATURES.flatMap(({ events = [] }) => events), ...PLUGIN_HOOKS],
      'event or hook',
    ),
    ...unknownAmong('overrides', Object.keys(overrides), typesOf(playerCommandSchema), 'command'),
    ...unknownAmong(
      'activities',
      activities.map(({ intent }) => intent),
      intents,
      'intent',
    ),
    ...unknownAmong(
      'concerns',
      concerns.flatMap(({ before }) => before ?? []),
      builtInConcerns.map(({ id }) => id),
      'concern',
    ),
    ...takenAmong('commands', plugin.commands, ['help']),
    ...takenAmong('intents', plugin.intents, INTENTS),
    ...takenAmong('behaviours', plugin.behaviours, [...STRUCTURE_BEHAVIOURS, ...FITTING_BEHAVIOURS]),
    ...stateFaults(plugin),
  ];
}
