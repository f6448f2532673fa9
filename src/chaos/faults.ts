// The faults that are injected: people come and go, the server restarts, the clock jumps, and the operator meddles.
import { INTENTS } from '../content/schema/bots.ts';
import { MAX_LEVEL } from '../content/schema/common.ts';
import { SIEGE_STATES, WORKS } from '../content/schema/siege.ts';
import type { GuildStaging } from '../features/guilds/protocol.ts';
import type { SiegeStaging } from '../features/siege/protocol/messages.ts';
import { SIDES } from '../features/siege/protocol/sides.ts';
import { DAY_MS, HOUR_MS } from '../kernel/time.ts';
import type { Staging } from '../protocol/inputs.ts';
import type { Weighted } from '../sim/chaos-dice.ts';
import type { ChaosRun } from './chaos-run.ts';
import { linkedMaps } from './linked-maps.ts';

export const BOTS = 20;
export const PEOPLE = 10;

export type Fault = (run: ChaosRun) => void;

export function createPerson(run: ChaosRun): void {
  const { dice, engine } = run;
  const name = `Person${dice.between(1, 9999)}`;
  const sheet = {
    name,
    faction: dice.oneOf(engine.content.factions.keys()),
    class: dice.oneOf(engine.content.classes.keys()),
    profession: dice.oneOf(engine.content.professions.keys()),
    level: dice.chance(0.6) ? MAX_LEVEL : dice.between(1, MAX_LEVEL),
    zen: dice.oneOf([0, 20_000, 50_000_000]),
    place: null,
    starterKit: true,
    account: name,
  };
  run.send({ type: 'create', sheet, bot: null });
}

export function logPeopleIn(run: ChaosRun): void {
  for (const { id, online } of run.people) if (!online) run.send({ type: 'login', who: id });
}

function replacePerson(run: ChaosRun): void {
  const { people, dice } = run;
  if (people.length < PEOPLE) createPerson(run);
  else run.send({ type: 'delete', who: (dice.any(people.filter(({ online }) => !online)) ?? dice.oneOf(people)).id });
}

function restart(run: ChaosRun): void {
  run.reload();
  run.send({ type: 'restarted' });
}

/** Half of the jumps end just before an hour, when every plan changes. */
function jumpClock(run: ChaosRun): void {
  const { dice, engine } = run;
  const reach = dice.oneOf([60_000, HOUR_MS, DAY_MS, 10 * DAY_MS]);
  const clock = engine.clock + dice.between(-reach, reach);
  run.send({ type: 'clock', clock: dice.chance(0.5) ? clock : clock - (clock % HOUR_MS) - dice.between(0, 60_000) });
}

function reloadCatalog(run: ChaosRun): void {
  const { dice, engine } = run;
  const favourite = dice.oneOf(engine.content.catalog);
  const entries = engine.content.catalog
    .filter((entry) => entry === favourite || dice.chance(0.7))
    .map((entry) => ({ ...entry, weight: entry === favourite ? 100 : dice.between(0, 20) }));
  run.send({ type: 'catalog', entries });
}

function stageSiege(run: ChaosRun): void {
  const { dice, engine } = run;
  const guild = dice.any(engine.guildNames()) ?? 'Nobody';
  const staging = dice.oneOf<SiegeStaging>([
    { type: dice.oneOf(['start', 'resume'] as const) },
    { type: 'state', state: dice.chance(0.5) ? 'Start' : dice.oneOf(SIEGE_STATES) },
    { type: 'owner', guild },
    { type: 'side', guild, side: dice.oneOf([...SIDES, null]) },
    { type: 'damage', kind: dice.oneOf(WORKS), number: dice.between(1, 6), amount: dice.between(1, 4_000_000) },
  ]);
  run.send({ type: 'siege', staging });
}

function stageGuild(run: ChaosRun): void {
  const { dice, engine } = run;
  const anyGuild = (): string => dice.any(engine.guildNames()) ?? 'Nobody';
  const who = dice.oneOf(engine.residents()).id;
  const staging = dice.oneOf<GuildStaging>([
    { type: 'create', guild: 'Staged', master: who },
    { type: 'add', guild: anyGuild(), who, rank: dice.oneOf(['assistant', 'member'] as const) },
    { type: 'ally', guild: anyGuild(), ally: anyGuild() },
  ]);
  run.send({ type: 'guild', staging });
}

function stageCharacter(run: ChaosRun): void {
  const { dice, engine } = run;
  const { id, bot } = dice.oneOf(engine.residents());
  const staging = dice.oneOf<Staging>([
    { type: 'kill' },
    { type: 'revive' },
    { type: 'phase', phase: bot ? 0 : dice.between(0, 1) },
    { type: 'give', item: dice.oneOf(engine.content.items.keys()), count: dice.between(1, 50) },
  ]);
  run.stage(id, staging);
}

function fillBag(run: ChaosRun): void {
  const { dice, engine } = run;
  const { id } = dice.oneOf(engine.residents());
  for (let left = 24; left > 0; left--)
    run.stage(id, { type: 'give', item: dice.oneOf(engine.content.items.keys()), count: 1 });
}

function orderBots(run: ChaosRun): void {
  const { dice, engine } = run;
  const { id: who, faction } = dice.oneOf(run.bots);
  const [intent, seconds] = [dice.oneOf(INTENTS), dice.between(5, 120)];
  const capital = engine.content.factions.get(faction)?.capital ?? '';
  const outing = dice.oneOf(['instance', 'adventure', 'raid'] as const);
  if (dice.chance(0.5))
    run.send({ type: 'intent', who, intent, place: dice.oneOf(linkedMaps(engine.content)).id, seconds });
  else {
    for (const { id } of run.bots.filter((bot) => bot.faction === faction && dice.chance(0.6)))
      run.send({ type: 'prepare', who: id, intent: outing, place: capital, seconds });
  }
}

export const FAULTS: readonly Weighted<Fault>[] = [
  [20, (run) => run.send({ type: 'logout', who: run.dice.oneOf(run.people).id, afterFight: run.dice.chance(0.7) })],
  [20, (run) => run.send({ type: 'login', who: run.dice.oneOf(run.people).id })],
  [20, logPeopleIn],
  [6, replacePerson],
  [1.2, restart],
  [0.3, (run) => run.reload()],
  [2, jumpClock],
  [1.5, reloadCatalog],
  [5, stageSiege],
  [3, stageGuild],
  [12, stageCharacter],
  [1, fillBag],
  [2, orderBots],
  [1, (run) => run.send({ type: 'manage' })],
  [1, (run) => run.send({ type: 'dismiss', who: run.dice.oneOf(run.bots).id })],
  [1.5, (run) => run.send({ type: 'population', bots: run.dice.oneOf([BOTS, BOTS, BOTS - 6]) })],
];
