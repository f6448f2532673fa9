// Lines about accounts, and about who has used the console.
import { nameKey } from '../kernel/names.ts';
import { BAD_LINE, Rejection, type Words } from '../protocol/typed/words.ts';
import type { AuditedLine } from './host.ts';
import type { ConsoleAction, ConsoleLine } from './line.ts';

const USUAL_ENTRIES = 20;
const MOST_ENTRIES = 1000;

/** The usual error would quote the extra words, which are most likely the rest of the password. */
function endAfterPassword(words: Words): void {
  if (!words.done) throw new Rejection(BAD_LINE, 'PASSWORD: must be in double quotes if it has spaces');
}

function describe({ at, who, via, address, line, outcome }: AuditedLine): string {
  return `${at.slice(0, 19)}Z ${who} (${address === null ? via : `${via}, ${address}`}) ${outcome}: ${line}`;
}

export const ACCESS: readonly ConsoleLine[] = [
  {
    keywords: 'account create',
    usage: 'account create NAME PASSWORD [gm]',
    summary: 'Makes an account; with gm, that of a game master. Put a password with spaces in double quotes.',
    read(words: Words): ConsoleAction {
      const account = words.next('NAME');
      const password = words.next('PASSWORD');
      const gameMaster = words.accept('gm');
      endAfterPassword(words);
      return async (host) => {
        await host.accounts.create(account, password, gameMaster);
        return { account, gameMaster };
      };
    },
  },
  {
    keywords: 'account password',
    usage: 'account password NAME PASSWORD',
    summary: 'Gives an account a new password, and logs it out everywhere.',
    read(words: Words): ConsoleAction {
      const account = words.next('NAME');
      const password = words.next('PASSWORD');
      endAfterPassword(words);
      return async (host) => {
        await host.accounts.resetPassword(account, password);
        host.moderation.signOut(nameKey(account));
        return { account };
      };
    },
  },
  {
    keywords: 'audit',
    usage: 'audit [N]',
    summary: `Lists the last ${USUAL_ENTRIES} console lines, or the last N, with who gave them and how they ended.`,
    read(words: Words): ConsoleAction {
      const count = words.done ? USUAL_ENTRIES : words.integer('N', 1, MOST_ENTRIES);
      return async (host) => {
        const entries = await host.audit.latest(count);
        return { entries, text: entries.map(describe).join('\n') || 'No line has been given yet.' };
      };
    },
  },
];
