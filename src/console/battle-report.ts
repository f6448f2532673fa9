import { findReport } from '../features/siege/index.ts';
import { SIEGE_REFUSALS } from '../features/siege/protocol/commands.ts';
import { Rejection } from '../protocol/typed/words.ts';
import type { ConsoleLine } from './line.ts';

export const BATTLE_REPORT_LINE: ConsoleLine = {
  keywords: 'siege report',
  usage: 'siege report [N]',
  summary:
    "Shows the last battle's report, or the Nth before it: the scoreboard, the turning points and each side's plans.",
  read(words) {
    const before = words.done ? 0 : words.integer('N', 0, Number.MAX_SAFE_INTEGER);
    return async ({ realm: { engine }, battles }) => {
      const report = await findReport(engine.world.coordinator.realm, battles, before);
      if (!report) throw new Rejection('no-report', SIEGE_REFUSALS['no-report']);
      const { endedAt, frames, works: _, ...rest } = report;
      return { ...rest, endedAt: new Date(endedAt).toISOString(), frames: frames.length };
    };
  },
};
