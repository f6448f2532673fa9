import type { Snapshot } from '../engine/snapshot.ts';
import { batchesOf } from './batches.ts';

function withField(object: string, name: string): string {
  return `${object.slice(0, -1)},"${name}":`;
}

/**
 * The snapshot as JSON, in pieces. What can change is copied before this returns.
 * Day plans, a third of the whole, never change, so they are written out only as the pieces are taken.
 */
export function textOf({ sites, planner, ...rest }: Snapshot): Iterable<string> {
  const head = withField(JSON.stringify(rest), 'sites');
  const siteTexts = sites.map((site) => JSON.stringify(site));
  const plannerText = withField(JSON.stringify({ ...planner, bots: undefined }), 'bots');
  const bots = planner.bots.map((bot) => ({ text: JSON.stringify({ ...bot, days: undefined }), days: bot.days }));
  return (function* pieces(): Generator<string> {
    yield `${head}[`;
    for (const [index, text] of siteTexts.entries()) yield index === 0 ? text : `,${text}`;
    yield `],"planner":${plannerText}[`;
    for (const [index, batch] of [...batchesOf(bots)].entries()) {
      const texts = batch.map(({ text, days }) => `${withField(text, 'days')}${JSON.stringify(days)}}`);
      yield (index === 0 ? '' : ',') + texts.join();
    }
    yield ']}}';
  })();
}
