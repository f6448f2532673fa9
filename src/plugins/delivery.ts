// Carries plug-ins' messages and console lines, and keeps each zone's copy of what they keep in the realm.
import { z } from 'zod';
import type { PluginMessage } from '../protocol/plugin-messages.ts';
import type { PluginStates } from '../protocol/plugin-state.ts';
import { accepted, refused } from '../protocol/refusals.ts';
import { mapOfZone } from '../rules/annexes.ts';
import type { Feature } from '../sim/feature.ts';
import type { Realm } from '../sim/realm/realm.ts';
import type { RealmState } from '../sim/realm/state.ts';
import type { ZoneState } from '../sim/zone/state.ts';
import type { Zone } from '../sim/zone/zone.ts';
import type { BoundPlugin } from './bound-plugin.ts';
import { plainData } from './state.ts';

const lineResultSchema = z.record(z.string(), z.unknown());

function copyOfStates({ plugins }: RealmState): PluginStates {
  return structuredClone(plugins);
}

function takeStates(zone: ZoneState, states: PluginStates): void {
  if (states) zone.realmPlugins = states;
}

/** What is on its way to a plug-in that has been dropped is lost. */
export function deliveryFor(plugins: readonly BoundPlugin[]): Feature {
  const byName = new Map(plugins.map((bound) => [bound.plugin.name, bound]));

  function handle(
    owner: Zone | Realm,
    { plugin, name, data }: { plugin: string; name: string; data: unknown },
    character: string | null,
  ): void {
    const bound = byName.get(plugin);
    const handler = bound?.plugin.messages?.[name];
    if (handler)
      bound.act(owner, `${plugin}: messages.${name}`, (context) =>
        Reflect.apply(handler, undefined, [context, data, character]),
      );
  }

  function route(realm: Realm, { to, plugin, name, data }: PluginMessage & { type: 'plugin' }): void {
    const letter = { plugin, name, data };
    if (to === null) handle(realm, letter, null);
    else if ('map' in to) {
      for (const zone of realm.zoneIds().filter((id) => mapOfZone(id) === to.map))
        realm.outbox.messages.push({ type: 'plugin-to-zone', ...structuredClone(letter), zone });
    } else {
      const who = realm.roster.named(to.character)?.summary.id;
      if (who !== undefined) realm.outbox.messages.push({ type: 'plugin-to-character', ...letter, who, ticket: null });
    }
  }

  return {
    name: 'plugins',
    version: 1,
    messages: {
      realm: { plugin: route },
      zone: {
        'plugin-to-zone': (zone, letter) => handle(zone, letter, null),
        'plugin-states': (zone, { states }) => takeStates(zone.state, states),
      },
      character: { 'plugin-to-character': (zone, { name }, letter) => handle(zone, letter, name) },
      offline: { 'plugin-to-character': (realm, { summary }, letter) => handle(realm, letter, summary.name) },
    },
    inputs: {
      'plugin-line'({ realm }, { plugin, line, text }) {
        const bound = byName.get(plugin);
        const definition = bound?.plugin.consoleLines?.[line];
        if (!definition) return refused('unknown-command');
        const result = bound.actInRealm(realm, `${plugin} ${line}`, (context) => {
          const answer = definition.run(context, text) ?? {};
          return lineResultSchema.parse(plainData(typeof answer === 'string' ? { text: answer } : answer, 'Its reply'));
        });
        if (!result) return refused('refused', 'The plug-in has failed. Its PLUGIN_FAULT event says why.');
        return typeof result.refusal === 'string' ? refused('refused', result.refusal) : accepted(result);
      },
    },
    reconcile({ snapshot: { realm, zones, mail } }) {
      // A migration may have changed the realm's.
      const isCurrent = (states: PluginStates): boolean =>
        Object.entries(states ?? {}).every(([name, { version }]) => version === realm.plugins?.[name]?.version);
      for (const { zone } of zones) if (!isCurrent(zone.realmPlugins)) takeStates(zone, copyOfStates(realm));
      for (const message of mail)
        if (message.type === 'plugin-states' && !isCurrent(message.states)) message.states = copyOfStates(realm);
    },
  };
}
