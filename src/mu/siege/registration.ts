import { type Codes, FAILED, resultOf, SUCCESS } from '../guild/results.ts';
import { FIRST_BAG_SLOT } from '../items/item-slots.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';

const REGISTER: Codes = {
  'already-registered': 2,
  'owns-castle': 3,
  'not-master': 4,
  'not-alliance-leader': 4,
  'level-too-low': 5,
  'no-guild': 6,
  'wrong-period': 7,
  'too-few-members': 8,
};
const WITHDRAW: Codes = { 'not-registered': 2, 'no-guild': 2, 'wrong-period': 3 };
const WRONG_ITEM = 3;
const MARK: Codes = { 'not-registered': 2, 'no-guild': 2, 'not-carried': WRONG_ITEM };
const STANDING = { notRegistered: 0, registered: 1, unavailable: 2 };

/** Signing up for the siege, withdrawing, and handing in marks. */
export function siegeRegistration(world: WorldContext): Translator {
  /** The rank is 0 for a guild that is not registered. */
  function ownEntry(): { guildName: string; guildMarkCount: number; registrationRank: number } {
    const guildName = world.view.guild?.name ?? '';
    const registrations = world.view.siege?.registrations ?? [];
    const index = registrations.findIndex(({ guild }) => guild === guildName);
    return { guildName, guildMarkCount: registrations[index]?.marks ?? 0, registrationRank: index + 1 };
  }

  async function handIn(slot: number): Promise<number> {
    const mark = world.content.siege?.registration.mark;
    // The command takes a mark from anywhere in the bag. With none there, the realm gives its own first refusal.
    const isElsewhere =
      world.itemSlots.at(slot)?.item !== mark && world.view.self.bag.some(({ item }) => item === mark);
    return isElsewhere ? WRONG_ITEM : resultOf(await world.attempt({ type: 'siege-mark' }), MARK);
  }

  return {
    handlers: [
      on(C2S.CastleSiegeRegistrationRequest, async () => {
        const result = resultOf(await world.attempt({ type: 'siege-register' }), REGISTER);
        world.send(S2C.CastleSiegeRegistrationResponse, { result, guildName: ownEntry().guildName });
      }),
      on(C2S.CastleSiegeUnregisterRequest, async ({ isGivingUp }) => {
        // A withdrawal deletes the registration, so there is none to take back.
        const result = isGivingUp ? resultOf(await world.attempt({ type: 'siege-withdraw' }), WITHDRAW) : FAILED;
        world.send(S2C.CastleSiegeUnregisterResponse, { result, isGivingUp, guildName: ownEntry().guildName });
      }),
      on(C2S.CastleSiegeRegistrationStateRequest, () => {
        const entry = ownEntry();
        const standing = entry.registrationRank > 0 ? STANDING.registered : STANDING.notRegistered;
        const result = world.view.siege ? standing : STANDING.unavailable;
        world.send(S2C.CastleSiegeRegistrationStateResponse, { ...entry, result });
      }),
      on(C2S.CastleSiegeMarkRegistration, async ({ itemIndex }) => {
        const result = await handIn(FIRST_BAG_SLOT + itemIndex);
        const { guildName, guildMarkCount } = ownEntry();
        world.send(S2C.CastleSiegeMarkRegistrationResponse, { result, guildName, guildMarkCount });
      }),
      on(C2S.CastleSiegeRegisteredGuildsListRequest, () => {
        const { siege } = world.view;
        const guilds = siege?.registrations.map(({ guild, marks }, index) => ({
          guildName: guild,
          guildMarkCount: marks,
          sequenceNumber: index + 1,
        }));
        world.send(S2C.CastleSiegeRegisteredGuildList, { result: siege ? SUCCESS : FAILED, guilds });
      }),
    ],
  };
}
