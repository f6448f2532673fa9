import { quote } from '../content/pack/problems.ts';
import { PAGE_SIZE, readPage } from '../features/chronicle/index.ts';
import { guildNamed } from '../features/guilds/index.ts';
import { BAD_LINE, Rejection, readInteger } from '../protocol/typed/words.ts';
import type { ConsoleLine } from './line.ts';

export const CHRONICLE_LINE: ConsoleLine = {
  keywords: 'chronicle',
  usage: 'chronicle [WHO] [before=ID]',
  summary: `Shows the newest ${PAGE_SIZE} entries of the chronicle, or those about a character or guild. With before, the next page.`,
  read(words) {
    const typed: string[] = [];
    while (!words.done && typed.length < 2) typed.push(words.next('WHO'));
    const paging = /^before=/i.test(typed.at(-1) ?? '') ? typed.pop() : undefined;
    const before =
      paging === undefined ? undefined : readInteger('ID', paging.slice('before='.length), 1, Number.MAX_SAFE_INTEGER);
    const [who, extra] = typed;
    if (extra !== undefined) throw new Rejection(BAD_LINE, `${quote(extra)} is one word too many.`);
    return async ({ realm: { engine }, chronicle }) => {
      const { realm } = engine.world.coordinator;
      const name = who === undefined ? undefined : (engine.find(who)?.name ?? who);
      const { entries, hasMore } = await readPage(realm, chronicle, {
        names: name === undefined ? undefined : [name],
        before,
      });
      // Someone who is gone may still be in the chronicle.
      if (
        name !== undefined &&
        entries.length === 0 &&
        before === undefined &&
        !engine.find(name) &&
        !guildNamed(realm.state, name)
      )
        throw new Rejection('unknown-character', `There is no character or guild ${quote(name)}.`);
      return {
        entries: entries.map(({ at, text, causes, ...entry }) => ({
          ...entry,
          at: new Date(at).toISOString(),
          text: text[realm.settings.language],
          causes: causes.map(({ id }) => id),
        })),
        hasMore,
      };
    };
  },
};
