import { withHeader } from '../../game/format.ts';
import type { BotRecord } from '../../sim/bots/planner/state.ts';
import type { Snapshot } from '../../sim/engine/stored/snapshot.ts';
import { batchesOf } from '../batches.ts';

function withField(object: string, name: string): string {
  return `${object.slice(0, -1)},"${name}":`;
}

/** A bot's day plans, orders and traits are replaced but never changed, so they can be written out later. */
function deferredTextOf({ days, own, orders, personality, ...changeable }: BotRecord): () => string {
  const head = JSON.stringify(changeable).slice(0, -1);
  return () => `${head},${JSON.stringify({ days, own, orders, personality }).slice(1)}`;
}

/** A snapshot as JSON, in pieces, with the given zones in place of its own. What can change is copied before this returns. */
export function textOf({ zones: _, planner, ...rest }: Snapshot, zones: Iterable<object | null>): Iterable<string> {
  const head = withField(JSON.stringify(withHeader(rest)), 'zones');
  const plannerText = withField(JSON.stringify({ ...planner, bots: undefined }), 'bots');
  const bots = planner.bots.map(deferredTextOf);
  return (function* pieces(): Generator<string> {
    yield `${head}[`;
    let separator = '';
    for (const runtime of zones) {
      yield runtime ? separator + JSON.stringify(runtime) : '';
      if (runtime) separator = ',';
    }
    yield `],"planner":${plannerText}[`;
    for (const [index, batch] of [...batchesOf(bots)].entries()) {
      yield (index === 0 ? '' : ',') + batch.map((text) => text()).join();
    }
    yield ']}}';
  })();
}
