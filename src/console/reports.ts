// Lines about what players have reported.
import type { Person, PlayerReport, ReportHeading } from '../protocol/player-reports.ts';
import { Rejection, type Words } from '../protocol/typed/words.ts';
import type { ConsoleHost } from './host.ts';
import type { ConsoleAction, ConsoleLine } from './line.ts';

/** The most that PostgreSQL's `integer` holds. */
const HIGHEST_NUMBER = 2 ** 31 - 1;

const moment = (at: string): string => `${at.slice(0, 19)}Z`;
const person = ({ name, account }: Person): string => `${name} (account ${account})`;

function describe({ number, at, reporter, reported, closedAt }: ReportHeading): string {
  const closing = closedAt === null ? '' : `, closed ${moment(closedAt)}`;
  return `${number}: ${moment(at)} ${person(reporter)} reported ${person(reported)}${closing}`;
}

async function reportNumbered({ reports }: ConsoleHost, number: number): Promise<PlayerReport> {
  const report = await reports.find(number);
  if (!report) throw new Rejection('unknown-report', `There is no report ${number}.`);
  return report;
}

export const REPORTS: readonly ConsoleLine[] = [
  {
    keywords: 'reports',
    usage: 'reports [open|closed]',
    summary: "Lists players' open reports, or the closed ones, the newest first.",
    read(words: Words): ConsoleAction {
      const state = words.done ? 'open' : words.choice('STATE', ['open', 'closed'] as const);
      return async (host) => {
        const reports = await host.reports.list(state);
        return { reports, text: reports.map(describe).join('\n') || `No report is ${state}.` };
      };
    },
  },
  {
    keywords: 'report show',
    usage: 'report show NUMBER',
    summary: 'Shows what the reported person said to the reporter.',
    read(words: Words): ConsoleAction {
      const number = words.integer('NUMBER', 1, HIGHEST_NUMBER);
      return async (host) => {
        const report = await reportNumbered(host, number);
        const lines = report.lines.map(({ at, channel, text }) => `${moment(at)} [${channel}] ${text}`);
        return { report, text: [describe(report), ...lines].join('\n') };
      };
    },
  },
  {
    keywords: 'report close',
    usage: 'report close NUMBER',
    summary: 'Marks a report as dealt with.',
    read(words: Words): ConsoleAction {
      const number = words.integer('NUMBER', 1, HIGHEST_NUMBER);
      return async (host) => {
        const { closedAt } = await reportNumbered(host, number);
        if (closedAt !== null) throw new Rejection('already-closed', `Report ${number} is closed already.`);
        await host.reports.close(number);
        return {};
      };
    },
  },
];
