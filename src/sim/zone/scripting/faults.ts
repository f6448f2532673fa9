// Calling what the rulebook holds. An exception there is reported, and does not stop the realm.
import type { Ruling } from '../../../plugins/api.ts';
import type { Rule, CheckResult } from '../commands/verdict.ts';
import { announce, type Zone } from '../zone.ts';

export function reportFault(zone: Zone, entry: string, error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  announce(zone, { type: 'PLUGIN_FAULT', actor: '', entry, error: cause }, { kind: 'nobody' });
}

export function guarded(zone: Zone, entry: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    reportFault(zone, entry, error);
  }
}

export function resultOf(zone: Zone, entry: string, judge: () => Ruling): CheckResult {
  try {
    const ruling = judge();
    if (typeof ruling === 'string') return { message: ruling };
    if (typeof ruling === 'function') return () => guarded(zone, entry, ruling);
    throw new TypeError('it gave neither a refusal nor a step to take');
  } catch (error) {
    reportFault(zone, entry, error);
    return { message: 'The server could not do that.' };
  }
}

export const custom: Rule<'custom'> = (zone, actor, { name, text }) => {
  const command = zone.rulebook.commands.get(name);
  return command ? resultOf(zone, `/${name}`, () => command.check(zone.tools, actor, text)) : 'unknown-command';
};
