// Makes a feature of a plug-in. Its functions get read-only views and its own state, and their faults are caught.

import { z } from 'zod';
import { describeIssues } from '../content/pack/problems.ts';
import { messageOf } from '../kernel/errors.ts';
import { between, createRandom } from '../kernel/random.ts';
import { ticks } from '../kernel/time.ts';
import type { Character } from '../protocol/bodies.ts';
import type { Command } from '../protocol/commands.ts';
import type { GameEvent } from '../protocol/events.ts';
import type { PluginText, WindowView } from '../protocol/windows.ts';
import { windowBlocksSchema } from '../protocol/windows.ts';
import type { Person } from '../protocol/zone-tools.ts';
import type { Snapshot } from '../sim/engine/stored/snapshot.ts';
import { charactersIn } from '../sim/engine/stored/snapshot.ts';
import type { Feature, FeatureJob } from '../sim/feature.ts';
import type { Realm } from '../sim/realm/realm.ts';
import type { CheckResult } from '../sim/zone/commands/check.ts';
import type { AddedEffect, Behaviour, Mechanic } from '../sim/zone/rules.ts';
import type { Zone } from '../sim/zone/zone.ts';
import type { Context, Plugin, ZoneLook } from './api.ts';
import { activitiesOf, concernsOf } from './bots.ts';
import type { BoundPlugin } from './bound-plugin.ts';
import { migrateState } from './migrate.ts';
import { readOnly } from './read-only.ts';
import { rosterEntryOf } from './realm-context.ts';
import type { Holder, Owner } from './state.ts';
import { storedState, versionOf } from './state.ts';

export const PLUGIN_HOOKS = ['arrived', 'leaving', 'killed', 'deleted'];

function mapValues<From, To>(
  table: Record<string, From> | undefined,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table ?? {}).map(([key, value]) => [key, map(value, key)]));
}

function hooksOf(bound: BoundPlugin): Feature['on'] {
  const { name, on = {}, reconcile } = bound.plugin;
  const { arrived, leaving, killed, deleted, ...events } = on;
  const listeners: Record<string, (context: Context, event: never) => void> = events;
  return {
    ...mapValues(
      listeners,
      (listener, type) => (owner: Zone | Realm, event: GameEvent) =>
        bound.act(owner, `${name}: on.${type}`, (context) => Reflect.apply(listener, on, [context, readOnly(event)])),
    ),
    arrived:
      arrived &&
      ((zone, character) =>
        bound.actInZone(zone, `${name}: on.arrived`, (context) => arrived(context, readOnly(character)))),
    leaving:
      leaving &&
      ((zone, character) =>
        bound.actInZone(zone, `${name}: on.leaving`, (context) => leaving(context, readOnly(character)))),
    killed:
      killed &&
      ((zone, character, { id }) =>
        bound.actInZone(zone, `${name}: on.killed`, (context) => killed(context, readOnly(character), id))),
    deleted:
      deleted &&
      ((realm, member) =>
        bound.actInRealm(realm, `${name}: on.deleted`, (context) => deleted(context, rosterEntryOf(member)))),
    restarted: reconcile && ((realm) => bound.actInRealm(realm, `${name}: reconcile`, reconcile)),
  };
}

function overridesOf(bound: BoundPlugin): Feature['overrides'] {
  const { name, overrides = {} } = bound.plugin;
  const vetoes: Record<string, (zone: ZoneLook, actor: Person, command: never) => PluginText | undefined> = overrides;
  return mapValues(vetoes, (veto, type) => (zone: Zone, actor: Character, command: Command) => {
    const { caller, look } = bound.inZone(zone);
    return caller.look(`${name}: overrides.${type}`, () => {
      const words: unknown = Reflect.apply(veto, overrides, [look, readOnly(actor), readOnly(command)]);
      return words ? bound.refusalOf(zone, words) : undefined;
    });
  });
}

/** Jobs with one period fall on different ticks. */
function jobsOf(bound: BoundPlugin): FeatureJob[] {
  const { name, jobs = [] } = bound.plugin;
  return jobs.map((job, index): FeatureJob => {
    const entry = `${name}: jobs.${index}`;
    const timing = { every: job.every, offset: between(createRandom(0, entry), 0, ticks(job.every)) };
    if (job.owner === 'realm')
      return { ...timing, owner: 'realm', run: (realm) => bound.actInRealm(realm, entry, job.run) };
    return { ...timing, owner: 'zone', run: (zone) => bound.actInZone(zone, entry, job.run) };
  });
}

/** A fault is shown in the window, since the log must not depend on who is looking. */
function windowsOf(bound: BoundPlugin, zone: Zone, viewer: Character): WindowView[] {
  const { name, views = {} } = bound.plugin;
  return Object.entries(views).flatMap(([key, view]) => {
    const heading = { id: `${name}:${key}`, title: view.title };
    try {
      const shown = view.show(bound.inZone(zone).look, readOnly(viewer)) ?? null;
      const blocks = windowBlocksSchema.nullable().safeParse(shown);
      if (!blocks.success) throw new TypeError(describeIssues(blocks.error).join('; '));
      return blocks.data ? { ...heading, blocks: blocks.data } : [];
    } catch (error) {
      return {
        ...heading,
        blocks: [{ text: `The plug-in "${name}" could not draw this window: ${messageOf(error)}` }],
      };
    }
  });
}

function invariantsOf(plugin: Plugin, snapshot: Snapshot): string[] {
  const { name, state = {}, invariants } = plugin;
  const stateIn = (owner: Owner, holder: Holder): unknown => state[owner] && storedState(plugin, owner, holder.plugins);
  const all = {
    realm: stateIn('realm', snapshot.realm),
    zones: Object.fromEntries(snapshot.zones.map(({ zone }) => [zone.id, stateIn('zone', zone)])),
    characters: Object.fromEntries(
      charactersIn(snapshot).map((character) => [character.name, stateIn('character', character)]),
    ),
  };
  try {
    return invariants?.(readOnly(all)).map((fault) => `${name}: ${fault}`) ?? [];
  } catch (error) {
    return [`${name}: Its invariants have thrown: ${messageOf(error)}`];
  }
}

export function featureOf(bound: BoundPlugin): Feature {
  const { plugin } = bound;
  const { name, dependsOn } = plugin;
  const commands = Object.entries(plugin.commands ?? {}).flatMap(([word, command]) => {
    const rule = (zone: Zone, actor: Character, text: string): CheckResult =>
      bound.check(zone, actor, `/${word}`, (context) => command.check(context, readOnly(actor), text));
    return [
      [word, rule],
      [`${name}:${word}`, rule],
    ];
  });
  return {
    name,
    version: versionOf(plugin),
    dependsOn,
    textCommands: Object.fromEntries(commands),
    overrides: overridesOf(bound),
    on: hooksOf(bound),
    jobs: jobsOf(bound),
    views: plugin.views && { windows: (zone, viewer) => windowsOf(bound, zone, viewer) },
    activities: activitiesOf(bound),
    concerns: concernsOf(bound),
    behaviours: mapValues(
      plugin.behaviours,
      ({ idle, everySecond, use }, key): Behaviour => ({
        idle:
          idle &&
          ((zone, monster) =>
            z.number().safeParse(bound.actInZone(zone, key, (context) => idle(context, readOnly(monster)))).data ??
            null),
        everySecond:
          everySecond &&
          ((zone, structure) => bound.actInZone(zone, key, (context) => everySecond(context, readOnly(structure)))),
        use:
          use &&
          ((zone, actor, { x, y }) =>
            bound.check(zone, actor, key, (context) => use(context, readOnly(actor), { x, y }))),
      }),
    ),
    mechanics: mapValues(
      plugin.mechanics,
      (move, key): Mechanic =>
        (zone, boss, victim, terms) =>
          bound.actInZone(zone, key, (context) => move(context, readOnly(boss), readOnly(victim), readOnly(terms))),
    ),
    effects: mapValues(
      plugin.effects,
      (effect, key): AddedEffect =>
        (zone, user, target, terms) =>
          bound.actInZone(zone, key, (context) => effect(context, readOnly(user), readOnly(target), terms)),
    ),
    reconcile: (reconciliation) => migrateState(plugin, reconciliation),
    invariants: plugin.invariants && ((snapshot) => invariantsOf(plugin, snapshot)),
  };
}
