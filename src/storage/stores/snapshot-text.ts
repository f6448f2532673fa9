import { withHeader } from '../../game/format.ts';
import { plainCopy } from '../../kernel/plain-copy.ts';
import type { Snapshot } from '../../sim/engine/stored/snapshot.ts';
import { batchesOf } from '../batches.ts';

function withField(object: string, name: string): string {
  return `${object.slice(0, -1)},"${name}":`;
}

/**
 * A snapshot as JSON, in pieces, with the given zones in place of its own. What can change is copied before this
 * returns. Bots' day plans, orders and traits are replaced but never changed, so they are written out only as the
 * pieces are taken.
 */
export function textOf({ zones: _, planner, ...rest }: Snapshot, zones: Iterable<object | null>): Iterable<string> {
  const head = withField(JSON.stringify(withHeader(rest)), 'zones');
  const plannerText = withField(JSON.stringify({ ...planner, bots: undefined }), 'bots');
  const bots = planner.bots.map((bot) => {
    const { manual, outing, route, membership } = bot;
    const changeable =
      manual || outing || route || membership ? plainCopy({ manual, outing, route, membership }) : null;
    return { ...bot, ...changeable };
  });
  return (function* pieces(): Generator<string> {
    yield `${head}[`;
    let separator = '';
    for (const runtime of zones) {
      yield runtime ? separator + JSON.stringify(runtime) : '';
      if (runtime) separator = ',';
    }
    yield `],"planner":${plannerText}[`;
    for (const [index, batch] of [...batchesOf(bots)].entries()) {
      yield (index === 0 ? '' : ',') + JSON.stringify(batch).slice(1, -1);
    }
    yield ']}}';
  })();
}
