// A plug-in works on copies of its state. They are stored when its call has ended well, so a fault leaves none half changed.
import type { PluginStates } from '../protocol/plugin-state.ts';
import type { Plugin, PluginData } from './api.ts';
import { readOnly } from './read-only.ts';

export const OWNERS = ['character', 'zone', 'realm', 'bot'] as const;
export type Owner = (typeof OWNERS)[number];

/** A character, a zone's state, the realm's or a pilot. */
export interface Holder {
  plugins?: PluginStates;
}

export function versionOf({ version = 1 }: Plugin): number {
  return version;
}

function declarationOf(plugin: Plugin, owner: Owner): PluginData<unknown> {
  const declared = plugin.state?.[owner];
  if (!declared) throw new Error(`The plug-in keeps no ${owner} state. Give it "state: { ${owner}: { initial } }".`);
  return declared;
}

/** What is stored, or else the first value. It must not be changed. */
export function storedState(plugin: Plugin, owner: Owner, states: PluginStates): unknown {
  const stored = states?.[plugin.name];
  return stored ? stored.data : declarationOf(plugin, owner).initial();
}

/** A copy. Throws if JSON would not carry the value unchanged. Fields that are undefined are left out. */
export function plainData(value: unknown, what: string): unknown {
  function check(this: Record<string, unknown>, key: string, converted: unknown): unknown {
    const part = this[key];
    const isPlain =
      typeof part === 'object'
        ? part === null || Array.isArray(part) || [Object.prototype, null].includes(Object.getPrototypeOf(part))
        : typeof part === 'string' ||
          typeof part === 'boolean' ||
          Number.isFinite(part) ||
          (part === undefined && key !== '' && !Array.isArray(this));
    if (isPlain) return converted;
    const kind =
      typeof part === 'object'
        ? `a ${part?.constructor.name}`
        : typeof part === 'function'
          ? 'a function'
          : String(part);
    throw new TypeError(`${what} must be plain data, but ${key === '' ? 'it' : `its "${key}"`} is ${kind}.`);
  }
  return JSON.parse(JSON.stringify(value, check));
}

/** A copy that is fit to be stored. Throws if the value is not. */
export function checkedState(plugin: Plugin, owner: Owner, value: unknown): unknown {
  const data = plainData(value, `Its ${owner} state`);
  const fault = declarationOf(plugin, owner).check?.(readOnly(data));
  if (fault) throw new TypeError(`Its ${owner} state is wrong: ${fault}`);
  return data;
}

interface Draft {
  owner: Owner;
  before: string;
  value: unknown;
}

/** The state that one call of a plug-in has asked for. */
export class Drafts {
  readonly #plugin: Plugin;
  readonly #drafts = new Map<Holder, Draft>();

  constructor(plugin: Plugin) {
    this.#plugin = plugin;
  }

  of(owner: Owner, holder: Holder): unknown {
    let draft = this.#drafts.get(holder);
    if (!draft) {
      const before = JSON.stringify(storedState(this.#plugin, owner, holder.plugins));
      draft = { owner, before, value: JSON.parse(before) };
      this.#drafts.set(holder, draft);
    }
    return draft.value;
  }

  /** All of them, or with an exception none. */
  store(): void {
    const plugin = this.#plugin;
    const changed = [...this.#drafts]
      .map(([holder, { owner, before, value }]) => ({ holder, before, data: checkedState(plugin, owner, value) }))
      .filter(({ before, data }) => JSON.stringify(data) !== before);
    for (const { holder, data } of changed)
      holder.plugins = { ...holder.plugins, [plugin.name]: { version: versionOf(plugin), data } };
  }
}
