// The figures in docs/talk.md.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadPack } from '../src/content/pack/load-pack.ts';
import { understand } from '../src/features/talk/index.ts';
import { between, createRandom, pick } from '../src/kernel/random.ts';
import { check } from './check.ts';
import { type Heard, listen } from './talk/listeners.ts';
import { countedIn, type Labelled, MEASURES, type Measure, readLines, WORLD_MEASURE } from './talk/scores.ts';

const content = loadPack();

function score(lines: readonly Labelled[], measure: Measure): void {
  const { name, least = 0, most = 1 } = measure;
  const count = countedIn(content, lines, measure).length;
  const share = count / lines.length;
  console.log(`${count} of ${lines.length} ${name}: ${(100 * share).toFixed(1)}%`);
  check(share >= least && share <= most, least > 0 ? `at least ${100 * least}%` : `at most ${100 * most}%`);
}

function time(name: string, texts: readonly string[]): void {
  const times = texts.map((text) => {
    const runs = [0, 1, 2].map(() => {
      const started = performance.now();
      understand(content, text);
      return performance.now() - started;
    });
    // The middle one, so that a collection of garbage does not count against one line.
    return runs.sort((a, b) => a - b)[1] ?? 0;
  });
  const longest = Math.max(...times);
  console.log(
    `${name}: ${(times.reduce((sum, each) => sum + each) / times.length).toFixed(3)} ms on average, and ${longest.toFixed(2)} ms at most`,
  );
  check(longest < 1, 'under 1 ms');
}

function nonsense(pieces: readonly string[], glue: string): string[] {
  const random = createRandom(1, 'nonsense');
  const word = (): string => Array.from({ length: between(random, 1, 9) }, () => pick(random, pieces)).join(glue);
  return Array.from({ length: 300 }, () => Array.from({ length: 120 }, word).join(' ').slice(0, 240));
}

function mostRepeated(lines: Heard['said']): number {
  const counts = new Map<string, number>();
  for (const id of lines.map(({ line }) => `${line?.key} ${line?.variant}`)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

const world = readLines(fileURLToPath(new URL('../talk/world-lines.jsonl', import.meta.url)));
score(world, WORLD_MEASURE);
const folder = process.env.CHAT_TEST_DATA;
const others = folder ? readLines(join(folder, 'lines.jsonl')) : [];
if (folder)
  for (const measure of MEASURES)
    score(
      others.filter(({ set = '' }) => measure.sets.includes(set)),
      measure,
    );
else console.log("Skipped: other people's lines. CHAT_TEST_DATA names the folder with their lines.jsonl.");

time(
  'A line',
  [...world, ...others].map(({ text }) => text.slice(0, 240)),
);
time('240 random letters', nonsense([...'abcdefghijklmnopqrstuvwxyzäöü0123456789'], ''));
time(
  '240 characters of known words',
  nonsense(
    world.flatMap(({ text }) => text.split(' ')),
    ' ',
  ),
);

if (!process.argv.includes('--quick')) {
  for (const { place, said, shown } of listen(1)) {
    const [calls, talk] = [true, false].map((isCall) =>
      mostRepeated(said.filter(({ meaning }) => (meaning === 'seek-members') === isCall)),
    );
    console.log(
      `${place}, in half an hour: ${said.length} lines, of which ${shown.length} are shown. The commonest call came ${calls} times, and any other line ${talk} time(s).`,
    );
    check((calls ?? 0) <= 3 && (talk ?? 0) <= 1, 'no call more than three times, and no other line twice');
  }
}
