import type { Snapshot } from '../engine/snapshot.ts';
import { withHeader } from '../engine/stored/format.ts';
import { plainCopy } from '../kernel/plain-copy.ts';
import { batchesOf } from './batches.ts';

function withField(object: string, name: string): string {
  return `${object.slice(0, -1)},"${name}":`;
}

/**
 * A snapshot as JSON, in pieces, with the sites that are given in place of its own. What can change is copied before this
 * returns. Bots' day plans, orders and traits are replaced but never changed, so they are written out only as the pieces are taken.
 */
export function textOf({ sites: _, planner, ...rest }: Snapshot, sites: Iterable<object | null>): Iterable<string> {
  const head = withField(JSON.stringify(withHeader(rest)), 'sites');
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
    for (const site of sites) {
      yield site ? separator + JSON.stringify(site) : '';
      if (site) separator = ',';
    }
    yield `],"planner":${plannerText}[`;
    for (const [index, batch] of [...batchesOf(bots)].entries()) {
      yield (index === 0 ? '' : ',') + JSON.stringify(batch).slice(1, -1);
    }
    yield ']}}';
  })();
}
