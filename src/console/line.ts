import type { PluginCard } from '../content/content.ts';
import { quote } from '../content/pack/problems.ts';
import type { Resident } from '../sim/engine/api.ts';
import { type Manual, Rejection, type Words } from '../protocol/typed/words.ts';
import type { ConsoleHost } from './host.ts';

/** A parsed line. It gives the reply's result, or throws a `Rejection`. */
export type Action = (host: ConsoleHost) => object | Promise<object>;

/** One kind of console line. */
export interface LineKind extends Manual {
  keywords: string;
  /** Reads what follows the keywords. It knows nothing of the realm but its plug-ins, so a script can be checked before it runs. */
  read(words: Words, plugins: readonly PluginCard[]): Action;
}

export function residentCalled({ realm }: ConsoleHost, who: string): Resident {
  const resident = realm.engine.find(who);
  if (!resident) throw new Rejection('unknown-character', `There is no character ${quote(who)}.`);
  return resident;
}
