import { ticks } from '../kernel/time.ts';
import type { MemberView, View } from '../protocol/views.ts';
import { mapNumberOf } from './numbers.ts';
import { type Feature, on, type Stay } from './stay.ts';
import { C2S, S2C } from './wire/packets.ts';

const MOST_SHOWN = 5;
const HEALTH_EVERY = ticks(0.5);

/** A client takes the first for the leader. Of a raid it is shown the leader, itself and the oldest members. */
export function shownMembers({ self: { id, party } }: View): MemberView[] {
  if (!party) return [];
  const leader = party.members.filter((member) => member.id === party.leader);
  const others = party.members.filter((member) => member.id !== party.leader);
  const own = others.findIndex((member) => member.id === id);
  const room = MOST_SHOWN - leader.length;
  return [...leader, ...others.filter((_, index) => index === own || index < (own < room ? room : room - 1))];
}

export function party(stay: Stay): Feature {
  let listed: MemberView[] = [];
  let toldHealth = '';

  function list(): void {
    const members = shownMembers(stay.view).map(({ name, map, x, y, health, maxHealth }, index) => {
      const whereabouts = { mapId: mapNumberOf(stay.numbers, map), positionX: x, positionY: y };
      return { name, index, currentHealth: health, maximumHealth: maxHealth, ...whereabouts };
    });
    stay.send(S2C.PartyList, { members });
  }

  function tellHealth(): void {
    const members = listed.map(({ health, maxHealth }, index) => ({
      index,
      value: Math.ceil((10 * health) / Math.max(1, maxHealth)),
    }));
    const health = members.map(({ value }) => value).join();
    if (health !== toldHealth && members.length > 0) stay.send(S2C.PartyHealthUpdate, { members });
    toldHealth = health;
  }

  return {
    handlers: [
      on(C2S.PartyListRequest, list),
      on(C2S.PartyInviteRequest, ({ targetPlayerId }) => {
        const guest = stay.entity(targetPlayerId);
        if (guest?.kind === 'character') void stay.attempt({ type: 'invite', name: guest.name });
      }),
      on(
        C2S.PartyInviteResponse,
        ({ accepted }) => void stay.attempt({ type: accepted ? 'accept' : 'decline', offer: 'party' }),
      ),
      on(C2S.PartyPlayerKickRequest, ({ playerIndex }) => {
        const member = listed[playerIndex];
        if (member)
          void stay.attempt(member.id === stay.self.id ? { type: 'leave' } : { type: 'kick', name: member.name });
      }),
    ],
    show({ view }, before) {
      const { invitation } = view.self;
      if (invitation && invitation.expires !== before?.self.invitation?.expires) {
        stay.send(S2C.PartyRequest, { requesterId: stay.objects.of(invitation.from) });
        stay.notice(`${invitation.name} invites you to a party. Type /accept or /decline.`);
      }
      const was = listed;
      listed = shownMembers(view);
      if (was.map(({ id }) => id).join() !== listed.map(({ id }) => id).join()) {
        if (listed.length > 0) list();
        else stay.send(S2C.RemovePartyMember, { index: was.findIndex(({ id }) => id === view.self.id) });
      }
      if (stay.engine.tick % HEALTH_EVERY === 0) tellHealth();
    },
  };
}
