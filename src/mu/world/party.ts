import type { MemberView } from '../../features/parties/protocol.ts';
import { ticks } from '../../kernel/time.ts';
import type { View } from '../../protocol/views.ts';
import { mapNumberOf } from '../mapping/numbers.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';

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

export function party(world: WorldContext): Translator {
  let listed: MemberView[] = [];
  let toldHealth = '';

  function list(): void {
    const members = shownMembers(world.view).map(({ name, map, x, y, health, maxHealth }, index) => {
      const whereabouts = { mapId: mapNumberOf(world.numbers, map), positionX: x, positionY: y };
      return { name, index, currentHealth: health, maximumHealth: maxHealth, ...whereabouts };
    });
    world.send(S2C.PartyList, { members });
  }

  function tellHealth(): void {
    const members = listed.map(({ health, maxHealth }, index) => ({
      index,
      value: Math.ceil((10 * health) / Math.max(1, maxHealth)),
    }));
    const health = members.map(({ value }) => value).join();
    if (health !== toldHealth && members.length > 0) world.send(S2C.PartyHealthUpdate, { members });
    toldHealth = health;
  }

  return {
    handlers: [
      on(C2S.PartyListRequest, list),
      on(C2S.PartyInviteRequest, ({ targetPlayerId }) => {
        const guest = world.entity(targetPlayerId);
        if (guest?.kind === 'character') void world.attempt({ type: 'invite', name: guest.name });
      }),
      on(
        C2S.PartyInviteResponse,
        ({ accepted }) => void world.attempt({ type: accepted ? 'accept' : 'decline', offer: 'party' }),
      ),
      on(C2S.PartyPlayerKickRequest, ({ playerIndex }) => {
        const member = listed[playerIndex];
        if (member)
          void world.attempt(member.id === world.self.id ? { type: 'leave' } : { type: 'kick', name: member.name });
      }),
    ],
    show({ view }, before) {
      const { invitation } = view.self;
      if (invitation && invitation.expires !== before?.self.invitation?.expires) {
        world.send(S2C.PartyRequest, { requesterId: world.objects.of(invitation.from) });
        world.notice(`${invitation.name} invites you to a party. Type /accept or /decline.`);
      }
      const was = listed;
      listed = shownMembers(view);
      if (was.map(({ id }) => id).join() !== listed.map(({ id }) => id).join()) {
        if (listed.length > 0) list();
        else world.send(S2C.RemovePartyMember, { index: was.findIndex(({ id }) => id === view.self.id) });
      }
      if (world.engine.tick % HEALTH_EVERY === 0) tellHealth();
    },
  };
}
