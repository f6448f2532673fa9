import { notify } from '../../kernel/hooks.ts';
import type { CommandOf, CommandType } from '../../protocol/commands.ts';
import type { RealmRequest } from '../../protocol/messages.ts';
import { type RealmMessage, reply } from '../../protocol/messages.ts';
import { refused } from '../../protocol/refusals.ts';
import type { RequestResult } from './parcels.ts';
import { conclude } from './parcels.ts';
import { takeBack } from './presence.ts';
import type { Realm } from './realm.ts';
import type { RealmHandlers, RequestRule } from './rules.ts';
import type { Member } from './state.ts';

export const CORE_REALM_MESSAGES: RealmHandlers = {
  request(realm, request) {
    const actor = realm.roster.get(request.from);
    conclude(
      realm,
      actor ? judge(realm, actor, request.command.type, request.command, request) : 'unknown-character',
      request,
    );
  },
  departed: (realm, { character, ticket }) => takeBack(realm, character, ticket),
  summary(realm, { summary }) {
    const member = realm.roster.get(summary.id);
    if (!member) return;
    member.summary = summary;
    notify(realm.hooks.summaryChanged, realm, member);
  },
  undelivered: ({ state }, { to, goods }) => state.undelivered.push({ to, goods }),
  // Until a feature makes copies, there are none to enter.
  enter: ({ outbox }, { ticket }) => reply(outbox, ticket, refused('unknown-place')),
};

function judge<T extends CommandType>(
  realm: Realm,
  actor: Member,
  type: T,
  command: CommandOf<T>,
  request: RealmRequest,
): RequestResult {
  const rule: RequestRule<T> | undefined = realm.rules.requests[type];
  return rule ? rule(realm, actor, command, request) : 'unknown-command';
}

function read<T extends RealmMessage['type']>(realm: Realm, type: T, message: RealmMessage & { type: T }): void {
  realm.rules.messages[type]?.(realm, message);
}

export function receive(realm: Realm, message: RealmMessage): void {
  read(realm, message.type, message);
}
