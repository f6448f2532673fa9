import type { PluginCard } from '../content/content.ts';
import { quote } from '../content/pack/problems.ts';
import type { Input } from '../protocol/inputs.ts';
import type { Manual } from '../protocol/typed/words.ts';
import { Rejection, type Words } from '../protocol/typed/words.ts';
import type { Resident } from './engine/api.ts';
import type { Simulation } from './engine/simulation.ts';

/** What a feature's console line can do. `demand` rejects with a `Rejection` if the input is refused. */
export interface LineHost {
  realm: {
    readonly engine: Pick<Simulation, 'content' | 'find' | 'world'>;
    demand(input: Input): Promise<object>;
  };
}

/** A parsed line. It gives the reply's result, or throws a `Rejection`. */
export type Action<Host = LineHost> = (host: Host) => object | Promise<object>;

/** One kind of console line. */
export interface LineKind<Host = LineHost> extends Manual {
  keywords: string;
  /** Reads what follows the keywords. It knows nothing of the realm but its plug-ins, so a script can be checked before it runs. */
  read(words: Words, plugins: readonly PluginCard[]): Action<Host>;
}

export function residentCalled({ realm }: LineHost, who: string): Resident {
  const resident = realm.engine.find(who);
  if (!resident) throw new Rejection('unknown-character', `There is no character ${quote(who)}.`);
  return resident;
}
