// Each faction's channel for finding groups. Only a call that has been made is answered, and the matching is done on plans.

import { notify } from '../../../kernel/hooks.ts';
import { chance } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { mapOf } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import { sayAs } from '../../chat/index.ts';
import { ROLES } from '../../parties/rules.ts';
import { type BotGroup, botGroupOf, hasRoom, preparingGroups, rolesLacking } from './bot-groups.ts';
import { boldness, diceFor, isMatch, recruit } from './recruiting.ts';

const MOST_REPLIES = 2;
const REPLY_TAKES = ticks(4);

function isInCapital({ content }: Planner, { members }: BotGroup): boolean {
  return content.maps.get(members[0]?.map ?? '')?.kind === 'capital';
}

/** One call for each faction, by the group that has waited longest for its turn. */
export function makeCalls(planner: Planner): void {
  const { content, realm, state } = planner;
  const groups = preparingGroups(planner).filter((group) => hasRoom(group) && isInCapital(planner, group));
  for (const faction of content.factions.keys()) {
    const ours = groups.filter(({ members }) => members[0]?.faction === faction);
    const waited = ({ leader, members }: BotGroup): number => (realm.tick - leader.calledAt + 1) * members.length;
    const caller = ours.toSorted((a, b) => waited(b) - waited(a)).find(({ leader }) => speaksUp(planner, leader.id));
    if (!caller) continue;
    const lack = rolesLacking(planner, caller);
    const wanted = ROLES.find((role) => lack && lack[role] > 0) ?? 'company';
    const values = {
      place: content.maps.get(mapOf(caller.goal.place))?.name ?? '',
      level: String(caller.members[0]?.level),
    };
    caller.leader.calledAt = realm.tick;
    if (planner.settings.chatter === 0 || !sayAs(planner, caller.leader, `call.${wanted}`, values, 'sucheNachGruppe'))
      continue;
    const hearers = ours.filter((group) => isMatch(planner, caller, group) && speaksUp(planner, group.leader.id));
    hearers.slice(0, MOST_REPLIES).forEach(({ leader }, order) => {
      state.replies.push({ bot: leader.id, to: caller.leader.id, at: realm.tick + (order + 1) * REPLY_TAKES });
    });
    if (hearers.length === 0) notify(planner.hooks.called, planner, caller);
  }
}

function speaksUp(planner: Planner, id: number): boolean {
  const bot = planner.get(id);
  return bot !== undefined && chance(diceFor(planner, 'call', id), boldness(bot));
}

export function makeReplies(planner: Planner): void {
  const { state, realm } = planner;
  const due = state.replies.filter(({ at }) => at <= realm.tick);
  state.replies = state.replies.filter(({ at }) => at > realm.tick);
  for (const reply of due) {
    const [guest, host] = [reply.bot, reply.to]
      .map((id) => planner.get(id))
      .map((bot) => bot && botGroupOf(planner, bot));
    if (!guest || !host || !isMatch(planner, host, guest)) continue;
    sayAs(planner, guest.leader, 'call.reply', { name: host.members[0]?.name ?? '' }, 'sucheNachGruppe');
    recruit(planner, host, guest.leader);
  }
}
