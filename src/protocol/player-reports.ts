// What `/report` hands the operator. Moments are real time, as ISO 8601.

import { z } from 'zod';

export const reportedLineSchema = z.object({ at: z.string(), channel: z.string(), text: z.string() });
export type ReportedLine = z.output<typeof reportedLineSchema>;

/** A character, and the account that it belongs to. */
export interface Person {
  name: string;
  account: string;
}

export interface NewReport {
  reporter: Person;
  reported: Person;
  /** What the reporter got from the reported person, the oldest first. */
  lines: ReportedLine[];
}

export interface ReportHeading extends Omit<NewReport, 'lines'> {
  number: number;
  at: string;
  closedAt: string | null;
}

export interface PlayerReport extends NewReport, ReportHeading {}

/** Where a realm keeps its reports. */
export interface ReportsPort {
  /** Gives its number. Rejects with a `Rejection` to refuse. */
  add(report: NewReport): Promise<number>;
  /** The newest first. */
  list(state: 'open' | 'closed'): Promise<ReportHeading[]>;
  find(number: number): Promise<PlayerReport | null>;
  close(number: number): Promise<void>;
}
