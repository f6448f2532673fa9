// Three days of 400 bots, with ties on and off, and a day's beginning with talk off.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { check } from '../check.ts';
import type { Run, Terms } from './run.ts';
import type { Wishes } from './watch.ts';

const TERMS: Terms = { bots: 400, hours: 72, ties: true, chatter: 1 };
const SILENT_HOURS = 6;

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
const tallied = (words: readonly string[]): string =>
  [...new Set(words)].map((word) => `${words.filter((each) => each === word).length} ${word}`).join(', ') || 'none';

function describeWishes({ own, ownInside, obliged, obligedInside }: Wishes): string {
  const [all, inside] = [own + obliged, ownInside + obligedInside];
  return `${inside} of ${all} got inside (${percent(inside, all)}); of their own wishes alone, ${ownInside} of ${own} (${percent(ownInside, own)})`;
}

function reportDays(on: Run, off: Run): void {
  for (const [index, { wishes, guildDungeons, guildRaids, guildChanges, entries }] of on.days.entries()) {
    const { own, ownInside, obliged, obligedInside } = wishes.instance;
    console.log(`Day ${index + 1}: ${entries} entries in the chronicle`);
    console.log(`  Dungeons: ${describeWishes(wishes.instance)}`);
    check(
      ownInside >= 0.8 * own && ownInside + obligedInside >= Math.max(800, 0.8 * (own + obliged)),
      '80%, and 800 a day',
    );
    const control = off.days[index];
    if (control) console.log(`  With ties off: ${describeWishes(control.wishes.instance)}`);
    console.log(`  Raids: ${describeWishes(wishes.raid)}`);
    console.log(
      `  Guilds: ${guildDungeons} dungeons; raids: ${tallied(guildRaids)}; changes of guild: ${tallied(guildChanges)}`,
    );
    check(guildDungeons > 0 && guildRaids.length > 0 && guildChanges.length > 0, 'some of each');
  }
  const troubles = [on, off].flatMap(({ days }) => days.flatMap((day) => day.troubles));
  check(
    troubles.length === 0,
    `no stuck bot, fault or violation, but ${troubles.length}: ${troubles.slice(0, 5).join(' ')}`,
  );
}

function reportTies(on: Run, off: Run): void {
  const [tied = 0, untied = 0] = [on, off].map(({ days }, control) => {
    const { known = 0, strangers = 0 } = days.at(-1)?.companions ?? {};
    console.log(
      `With ties ${control ? 'off' : 'on'}, a level 85 had run with ${percent(known, known + strangers)} of ${known + strangers} companions on day three`,
    );
    return known / (known + strangers);
  });
  check(tied >= 1.5 * untied || 1 - tied <= (1 - untied) / 2, '1.5 times as many, or half as many strangers');
  const withEnemies = on.enemies.filter((count) => count > 0).length;
  console.log(
    `A bot has made a median of ${median(on.friends)} friends, and ${withEnemies} of ${on.enemies.length} have made enemies`,
  );
  check(median(on.friends) >= 3 && median(on.friends) <= 12 && withEnemies > 0, '3 to 12, and some enemies');
}

function reportNews(on: Run, silent: Run): void {
  const halves = on.rumours.filter(({ known, faction }) => 2 * known >= faction).length;
  const shares = on.rumours.map(({ known, faction }) => known / faction);
  console.log(
    `Of ${shares.length} unannounced events that five saw, ${halves} reached half their faction in a day. The median reached ${percent(median(shares), 1)}`,
  );
  check(median(shares) >= 0.5, 'half');
  const told = silent.rumours.reduce((sum, { known, saw }) => sum + known - saw, 0);
  console.log(`With talk off, ${silent.rumours.length} such events reached ${told} others in ${SILENT_HOURS} hours`);
  check(silent.rumours.length > 0 && told === 0, 'nobody new');
  const [lines, untraced] = (['told', 'untraced'] as const).map((key) =>
    on.days.reduce((sum, day) => sum + day[key], 0),
  );
  console.log(`Of ${lines} stories told, ${untraced} do not trace to an entry`);
  check(untraced === 0, 'all');
}

function reportVisits({ visits: { greeted, askedAlong, invited } }: Run, label: string): void {
  console.log(`${label}, the kind visitor was greeted on days [${greeted}], and asked along on days [${askedAlong}]`);
  const refusals = Object.entries(invited).map(([kind, { asked, refused }]) => `${refused} of ${asked} ${kind}`);
  console.log(`  The rude one was refused, with the reason, by ${refusals.join(', ')}`);
}

export async function days(entry: string): Promise<void> {
  const inThread = async (workerData: Terms): Promise<Run> =>
    (await once(new Worker(entry, { workerData }), 'message'))[0];
  const [on, off] = await Promise.all([inThread(TERMS), inThread({ ...TERMS, ties: false })]);
  reportDays(on, off);
  reportTies(on, off);
  reportVisits(on, 'With ties on');
  reportVisits(off, 'With ties off');
  const { greeted, askedAlong, invited } = on.visits;
  check(greeted.length > 0 && askedAlong.length > 0, 'greeted and asked along by day three');
  check(invited.wronged.refused > 0 && invited.friends.refused > 0, 'refused by the wronged and by their friends');
  console.log(`The snapshot after each day: ${on.sizes.map((bytes) => (bytes / 1e6).toFixed(1)).join(', ')} MB`);
  reportNews(on, await inThread({ ...TERMS, hours: SILENT_HOURS, chatter: 0 }));
}
