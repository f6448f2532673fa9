// The same battles on the default pack's castle and on another pack's.
import { check } from '../check.ts';
import type { Runner } from './runner.ts';

const SEEDS = 8;

export async function terrain(runner: Runner, pack: string | undefined): Promise<void> {
  if (!pack) throw new Error('Name the folder of a pack, as `muster pack import-mu` makes it.');
  const [ours = 0, theirs = 0] = (
    await Promise.all([
      runner.firstBattles('default pack', SEEDS, { holds: {} }),
      runner.firstBattles('other pack', SEEDS, { holds: {}, pack }),
    ])
  ).map((battles) => battles.filter(({ throneRoom }) => throneRoom !== null).length);
  console.log(
    `On ${SEEDS} seeds, attackers reached the throne room in ${ours} on the default pack's terrain, and in ${theirs} on the other`,
  );
  check(Math.abs(ours - theirs) <= SEEDS / 4, 'about as often');
}
