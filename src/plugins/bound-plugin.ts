import type { Character } from '../protocol/bodies.ts';
import { inLanguage, textSchema } from '../protocol/windows.ts';
import type { Realm } from '../sim/realm/realm.ts';
import type { CheckResult, CustomRefusal } from '../sim/zone/commands/check.ts';
import type { Zone } from '../sim/zone/zone.ts';
import type { Context, Plugin, RealmContext, Ruling, ZoneContext } from './api.ts';
import type { RealmBinding } from './realm-context.ts';
import { bindToRealm } from './realm-context.ts';
import { Drafts } from './state.ts';
import type { ZoneBinding } from './zone-context.ts';
import { bindToZone } from './zone-context.ts';

const COULD_NOT = { en: 'The server could not do that.', de: 'Das konnte der Server nicht ausführen.' };

/** A plug-in, with its context in each owner that has called it. */
export class BoundPlugin {
  readonly plugin: Plugin;
  readonly #zones = new WeakMap<Zone, ZoneBinding>();
  readonly #realms = new WeakMap<Realm, RealmBinding>();

  constructor(plugin: Plugin) {
    this.plugin = plugin;
  }

  inZone(zone: Zone): ZoneBinding {
    const binding = this.#zones.get(zone) ?? bindToZone(this.plugin, zone);
    this.#zones.set(zone, binding);
    return binding;
  }

  inRealm(realm: Realm): RealmBinding {
    const binding = this.#realms.get(realm) ?? bindToRealm(this.plugin, realm);
    this.#realms.set(realm, binding);
    return binding;
  }

  /** `entry` names the function in the report of a fault. Gives undefined after one. */
  actInZone<T>(zone: Zone, entry: string, work: (context: ZoneContext) => T): T | undefined {
    const { caller, context } = this.inZone(zone);
    return caller.act(entry, () => work(context));
  }

  actInRealm<T>(realm: Realm, entry: string, work: (context: RealmContext) => T): T | undefined {
    const { caller, context } = this.inRealm(realm);
    return caller.act(entry, () => work(context));
  }

  act(owner: Zone | Realm, entry: string, work: (context: Context) => unknown): void {
    if ('roster' in owner) this.actInRealm(owner, entry, work);
    else this.actInZone(owner, entry, work);
  }

  /** What the check has changed in the plug-in's state is stored only if its step is then taken. */
  check(zone: Zone, actor: Character, entry: string, judge: (context: ZoneContext) => Ruling): CheckResult {
    const { caller, context } = this.inZone(zone);
    const drafts = new Drafts(this.plugin);
    const result = caller.look(
      entry,
      (): CheckResult => {
        const ruling = judge(context);
        if (typeof ruling !== 'function') return this.refusalOf(zone, ruling);
        return () => {
          const isDone = caller.act(entry, () => ruling() ?? true, drafts) !== undefined;
          if (!isDone) caller.act(entry, () => context.tell(actor, COULD_NOT));
        };
      },
      drafts,
    );
    return result ?? this.refusalOf(zone, COULD_NOT);
  }

  refusalOf({ settings }: Zone, words: unknown): CustomRefusal {
    const text = typeof words === 'string' ? words : textSchema.safeParse(words).data;
    if (text === undefined) throw new TypeError('it gave neither a refusal nor a step to take');
    const { refusals = {} } = this.plugin;
    const wording = typeof text === 'string' && Object.hasOwn(refusals, text) ? (refusals[text] ?? text) : text;
    return {
      message: inLanguage(wording, settings.language),
      ...(typeof wording === 'object' && { wording: { en: wording.en, de: wording.de ?? wording.en } }),
    };
  }
}
