import { messageOf } from '../kernel/errors.ts';
import type { Audience } from '../protocol/events.ts';
import type { Outbox } from '../protocol/messages.ts';
import type { PluginMessage } from '../protocol/plugin-messages.ts';
import { addressSchema } from '../protocol/plugin-messages.ts';
import type { PluginText } from '../protocol/windows.ts';
import { textSchema } from '../protocol/windows.ts';
import type { Address, Plugin } from './api.ts';
import { originOf } from './fault-origin.ts';
import type { Holder, Owner } from './state.ts';
import { Drafts, plainData } from './state.ts';

/** What the call in hand has left for its end. */
interface Pending {
  effects: (() => void)[];
  undos: (() => void)[];
}

/** Calls one plug-in for one owner. An exception is reported, and does not stop the realm. */
export class Caller {
  readonly plugin: Plugin;
  readonly #owner: { outbox: Outbox };
  #drafts: Drafts | null = null;
  #pending: Pending = { effects: [], undos: [] };

  constructor(plugin: Plugin, owner: { outbox: Outbox }) {
    this.plugin = plugin;
    this.#owner = owner;
  }

  /** The copy that the call in hand may change. */
  state(owner: Owner, holder: Holder): unknown {
    if (!this.#drafts) throw new Error('A context was kept, and used after its call had ended.');
    return this.#drafts.of(owner, holder);
  }

  /** It is done if the call in hand ends well. */
  defer(effect: () => void): void {
    this.#pending.effects.push(effect);
  }

  /** It is done unless the call in hand ends well. */
  onFailure(undo: () => void): void {
    this.#pending.undos.unshift(undo);
  }

  /** Stores what the work has changed, unless it throws. */
  run<T>(work: () => T, drafts = new Drafts(this.plugin)): T {
    // What a plug-in does can set off its own hooks, and those share its copies.
    if (this.#drafts) return this.#with(drafts, work);
    return this.#undoing((pending) => {
      const result = this.#with(drafts, work);
      drafts.store();
      pending.undos = [];
      for (const effect of pending.effects) effect();
      return result;
    });
  }

  #undoing<T>(work: (pending: Pending) => T): T {
    const [outer, pending]: [Pending, Pending] = [this.#pending, { effects: [], undos: [] }];
    this.#pending = pending;
    try {
      return work(pending);
    } finally {
      this.#pending = outer;
      for (const undo of pending.undos) undo();
    }
  }

  /** As `run`, but a fault is reported, and gives undefined. */
  act<T>(entry: string, work: () => T, drafts?: Drafts): T | undefined {
    return this.#reporting(entry, () => this.run(work, drafts));
  }

  /** As `act`, but stores nothing. */
  look<T>(entry: string, work: () => T, drafts = new Drafts(this.plugin)): T | undefined {
    return this.#reporting(entry, () => this.#undoing(() => this.#with(drafts, work)));
  }

  #with<T>(drafts: Drafts, work: () => T): T {
    const outer = this.#drafts;
    this.#drafts ??= drafts;
    try {
      const result = work();
      if (!(result instanceof Promise)) return result;
      result.catch(() => undefined);
      throw new TypeError('It is async, but a plug-in runs inside the tick.');
    } finally {
      this.#drafts = outer;
    }
  }

  #reporting<T>(entry: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      const at = originOf(error);
      const event = {
        type: 'PLUGIN_FAULT',
        actor: '',
        plugin: this.plugin.name,
        entry,
        error: messageOf(error),
        ...(at && { at }),
      } as const;
      this.#owner.outbox.announcements.push({ event, audience: { kind: 'nobody' } });
      return undefined;
    }
  }

  notice(actor: string, words: PluginText, audience: Audience): void {
    const checked = textSchema.safeParse(words).data;
    if (checked === undefined) throw new TypeError('A text must be a string of up to 500 characters, or { en, de }.');
    const { en: text, de } = typeof checked === 'string' ? { en: checked, de: undefined } : checked;
    const event = { type: 'PLUGIN_NOTICE', actor, plugin: this.plugin.name, text, ...(de && { de }) } as const;
    this.defer(() => this.#owner.outbox.announcements.push({ event, audience }));
  }

  /** It goes by way of the realm, which knows where everyone is. */
  send(name: string, data: unknown, to: Address | undefined): void {
    if (!Object.hasOwn(this.plugin.messages ?? {}, name))
      throw new Error(`The plug-in has no "${name}" among its messages.`);
    const address = addressSchema.optional().safeParse(to);
    if (!address.success) throw new TypeError('An address is { character: NAME } or { map: ID }.');
    const message: PluginMessage = {
      type: 'plugin',
      plugin: this.plugin.name,
      name,
      data: plainData(data ?? null, "A message's data"),
      to: address.data ?? null,
    };
    this.defer(() => this.#owner.outbox.messages.push(message));
  }
}
