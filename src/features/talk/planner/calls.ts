// A person calls for members, or for a group.

import { entryOf } from '../../../content/content.ts';
import { isInstance } from '../../../content/world-map.ts';
import { mapOf } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { BotGroup } from '../../groups/index.ts';
import { candidatesFor, fillsRole, inviteAs, preparingGroups, wouldFit } from '../../groups/index.ts';
import { groupOf, partyOf } from '../../parties/index.ts';
import type { Role } from '../../parties/protocol.ts';
import { PARTY_SIZE } from '../../parties/protocol.ts';
import { compositionFor, lacking, ROLES, rolesOf } from '../../parties/rules.ts';
import type { Understanding } from '../protocol.ts';
import { reply } from '../reply.ts';
import type { Hearing, Prepared } from '../state.ts';
import { address, botsAmong } from './address.ts';
import { promise } from './promises.ts';

const OTHER_MAP_COSTS = 4;
/** Those who fight in the siege cost more than this. */
const MOST_COST = 500;

/** One entry for each place that the call is to fill. */
function rolesWanted(planner: Planner, speaker: Member, { meaning, roles, headcounts }: Understanding): Role[] {
  const { realm, content, state } = planner;
  const coming = state.talk.promises.flatMap(({ bot, person }) =>
    person === speaker.summary.id ? (realm.roster.get(bot) ?? []) : [],
  );
  const present = [...groupOf(realm, speaker), ...coming].map(({ summary }) => summary);
  const lack = lacking(compositionFor(PARTY_SIZE), rolesOf(content, present));
  const onTheirWay = rolesOf(
    content,
    coming.map(({ summary }) => summary),
  );
  const countOf = (role: Role): number =>
    meaning === 'seek-members' && headcounts
      ? (headcounts[roles?.indexOf(role) ?? -1] ?? 0) - onTheirWay[role]
      : lack[role];
  const room = (present.length > PARTY_SIZE ? realm.settings.party.capacity : PARTY_SIZE) - present.length;
  return ROLES.flatMap((role) => Array.from({ length: Math.max(0, countOf(role)) }, () => role)).slice(0, room);
}

/** A group of bots that is bound for the same place, and lacks someone like the speaker. */
function hostFor(planner: Planner, { summary }: Member, place: string | undefined): BotGroup | undefined {
  return preparingGroups(planner).find(
    (group) =>
      group.members.length > 1 &&
      mapOf(place ?? group.goal.place) === mapOf(group.goal.place) &&
      wouldFit(planner, group, summary) &&
      fillsRole(planner, group, summary),
  );
}

export function answerCall(planner: Planner, speaker: Member, hearing: Hearing, named: BotRecord[]): void {
  const { realm, content, state } = planner;
  const { understanding } = hearing;
  const { id, map: here } = speaker.summary;
  const answered = new Set<BotRecord>();
  const answer = (bot: BotRecord, prepared: Prepared): void => {
    answered.add(bot);
    address(planner, bot, hearing, { prepared, isAddressed: true });
  };
  const leader = partyOf(realm, id)?.leader;
  const host =
    leader === undefined && understanding.meaning !== 'seek-members'
      ? hostFor(planner, speaker, understanding.place)
      : undefined;
  if (host && botsAmong(planner, speaker, [host.leader.id]).length > 0) {
    answer(
      host.leader,
      reply('answer.yes.room', 'its group lacks such a member', {
        place: content.maps.get(mapOf(host.goal.place))?.name ?? '',
      }),
    );
    inviteAs(planner, host.leader, id);
  } else if ((leader ?? id) === id) {
    const map = content.maps.get(mapOf(understanding.place ?? ''));
    for (const role of rolesWanted(planner, speaker, understanding)) {
      const costOf = ({ bot, cost }: { bot: BotRecord; cost: number }): number =>
        cost +
        (named.includes(bot) ? -MOST_COST : realm.roster.get(bot.id)?.summary.map === here ? 0 : OTHER_MAP_COSTS);
      const free = candidatesFor(planner, id, role, map && isInstance(map) ? map : undefined)
        .filter(({ bot, cost }) => cost < MOST_COST && !state.talk.promises.some((promise) => promise.bot === bot.id))
        .sort((a, b) => costOf(a) - costOf(b));
      const [bot] = botsAmong(
        planner,
        speaker,
        free.map((candidate) => candidate.bot.id),
      );
      const summary = bot && realm.roster.get(bot.id)?.summary;
      if (bot && summary) {
        promise(planner, bot, id, map?.id ?? null);
        answer(
          bot,
          reply('answer.yes.call', `it is a free ${role}, and the nearest in level`, {
            role,
            level: summary.level,
            class: entryOf(content.classes, summary.class).name,
          }),
        );
        continue;
      }
      const ours = state.bots.filter(
        (other) => realm.roster.get(other.id)?.summary.faction === speaker.summary.faction && !answered.has(other),
      );
      const [bearer] =
        named.length > 0
          ? named
          : botsAmong(
              planner,
              speaker,
              ours.map((other) => other.id),
            );
      if (bearer && !answered.has(bearer)) answer(bearer, reply('answer.no.nobody', `no ${role} is free`, { role }));
    }
  }
  const others =
    answered.size > 0
      ? reply('answer.yes.plain', 'others are coming')
      : reply('answer.no.your-party-full', 'the speaker cannot take anyone in');
  for (const bot of named) if (!answered.has(bot)) answer(bot, others);
}
