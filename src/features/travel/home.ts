import { entryOf } from '../../content/content.ts';
import { ticks } from '../../kernel/time.ts';
import { navigatorOf } from '../../nav/navigator.ts';
import { type Character, NOBODY } from '../../protocol/bodies.ts';
import { HOME_COOLDOWN_KEY } from '../../rules/abilities.ts';
import { type Rule, unableToWork } from '../../sim/zone/commands/check.ts';
import { beginTask } from '../../sim/zone/commands/tasks.ts';
import { sendTo } from '../../sim/zone/movement/arrival.ts';
import type { Zone } from '../../sim/zone/zone.ts';

const TAKES_SECONDS = 10;
const COOLDOWN = ticks(600);

export const home: Rule<'home'> = (zone, actor) => {
  if (zone.tick < (actor.cooldowns[HOME_COOLDOWN_KEY] ?? 0)) return 'not-ready';
  return (
    unableToWork(zone, actor) ??
    (() => beginTask(zone, actor, { kind: 'home', subject: '', target: NOBODY }, TAKES_SECONDS))
  );
};

/** To the inn of its faction's capital, or to that map's entry if it has none. */
export function finishGoingHome(zone: Zone, actor: Character): void {
  const { maps, factions } = zone.content;
  const capital = entryOf(maps, entryOf(factions, actor.faction).capital);
  const inn = capital.spots.find(({ kind }) => kind === 'inn') ?? capital.entry;
  actor.cooldowns[HOME_COOLDOWN_KEY] = zone.tick + COOLDOWN;
  sendTo(zone, actor, { map: capital.id, ...navigatorOf(capital).tileNear(zone.state.random, inn, 3) }, 'home', null);
}
