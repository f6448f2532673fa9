import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { folderWith } from '../content/pack/test-support.ts';
import type { GameEvent } from '../protocol/events.ts';
import type { Realm } from '../server/headless/headless-realm.ts';
import { createRealm } from '../server/headless/headless-realm.ts';
import type { RealmOptions } from '../server/options.ts';
import type { Plugin } from './api.ts';

export interface PluginRealm {
  realm: Realm;
  of(type: GameEvent['type']): GameEvent[];
}

/** A realm with no bots, which is closed when the test ends. A text is a plug-in's file. */
export async function realmWith(plugin: Partial<Plugin> | string, options: RealmOptions = {}): Promise<PluginRealm> {
  const plugins = [typeof plugin === 'string' ? plugin : { name: 'test', ...plugin }];
  const realm = await createRealm({ bots: 0, plugins, ...options });
  onTestFinished(() => realm.close());
  const events: GameEvent[] = [];
  realm.on('event', (event) => events.push(event));
  return { realm, of: (type) => events.filter((event) => event.type === type) };
}

export function fileWith(code: string): string {
  return join(folderWith({ 'plugin.mjs': code }), 'plugin.mjs');
}
