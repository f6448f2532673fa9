// What the realm keeps of a battle: its report, and what the guilds have learnt from it.

import { remember } from '../../../kernel/bounded.ts';
import { notify } from '../../../kernel/hooks.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import type { RealmMessage } from '../../../protocol/messages.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { proclaim } from '../../../sim/realm/realm.ts';
import type { Guild } from '../../guilds/index.ts';
import { guildById } from '../../guilds/index.ts';
import type { Stint } from '../protocol/battle-record.ts';
import type { BattleReport, BattlesPort } from '../protocol/battle-report.ts';
import { ranked } from '../record/scores.ts';
import { isAttack } from '../rules/sides.ts';

/** What an earlier battle's lesson still weighs after a later one. */
const FADING = 0.6;
const MOST_LESSONS = 400;

function learn({ state }: Realm, stints: readonly Stint[]): void {
  const { lessons } = state.battles;
  const faded = new Set<Stint>();
  for (const stint of stints) {
    if (!guildById(state, stint.guild) || !guildById(state, stint.opponent)) continue;
    const known = lessons.find(
      ({ guild, opponent, plan, wall }) =>
        guild === stint.guild && opponent === stint.opponent && plan === stint.plan && wall === stint.wall,
    );
    const weight = known && faded.has(known) ? 1 : FADING;
    const lesson = {
      ...stint,
      minutes: stint.minutes + weight * (known?.minutes ?? 0),
      progress: stint.progress + weight * (known?.progress ?? 0),
    };
    if (known) removeFrom(lessons, known);
    remember(lessons, lesson, MOST_LESSONS);
    faded.add(lesson);
  }
}

/** A battle that nobody came to leaves no report. */
export function closeBattle(realm: Realm, { record, works }: Extract<RealmMessage, { type: 'battle-fought' }>): void {
  const { state } = realm;
  const { turningPoints, plans, frames } = record;
  const scoreboard = ranked(record);
  if (!scoreboard.some(({ side }) => isAttack(side))) return;
  learn(realm, record.stints);
  state.battles.fallen = turningPoints.flatMap((point) =>
    'number' in point ? { kind: point.kind, number: point.number } : [],
  );
  const report: BattleReport = {
    number: ++state.battles.count,
    endedAt: realm.clock,
    seconds: frames.at(-1)?.second ?? 0,
    former: guildById(state, record.former)?.name ?? null,
    owner: guildById(state, state.siege.owner)?.name ?? null,
    scoreboard,
    turningPoints,
    plans,
    works,
    frames,
  };
  realm.outbox.announcements.push({
    event: { type: 'BATTLE_RECORDED', actor: '', report },
    audience: { kind: 'nobody' },
  });
  proclaim(realm, { type: 'SIEGE_REPORT', actor: '', number: report.number });
}

export function noteBetrayal(realm: Realm, { by, of }: Extract<RealmMessage, { type: 'truce-betrayed' }>): void {
  const [traitor, betrayed] = [guildById(realm.state, by), guildById(realm.state, of)];
  if (traitor && betrayed) notify(realm.hooks.truceBetrayed, realm, traitor, betrayed);
}

declare module '../../../sim/extensions.ts' {
  interface FeatureRealmHooks {
    truceBetrayed(realm: Realm, traitor: Guild, betrayed: Guild): void;
    areInFeud(realm: Realm, one: Guild, other: Guild): boolean;
  }
}

/** The last battle's, or that of the one so many before it. */
export function findReport({ state }: Realm, battles: BattlesPort, before: number): Promise<BattleReport | null> {
  return battles.find(Math.max(0, state.battles.count - Math.max(0, before)));
}
