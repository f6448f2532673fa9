// The figures in docs/adventure.md. Name a part, and then what to limit it to, or nothing for all.
import { dummy } from './adventure/dummy.ts';
import { ladder } from './adventure/ladder.ts';
import { levelling } from './adventure/levelling.ts';
import { quests } from './adventure/quests.ts';

const PARTS = { dummy, quests, levelling, ladder };

const [name, ...only] = process.argv.slice(2);
if (name !== undefined && !Object.hasOwn(PARTS, name)) {
  console.error(`There is no part "${name}"; choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
for (const [each, run] of Object.entries(PARTS)) if ((name ?? each) === each) run(only);
