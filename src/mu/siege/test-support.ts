import { MuClient, type TestRealm } from '../test-support.ts';
import { C2S, S2C } from '../wire/packets.ts';

export const GATE = 277;
export const STATUE = 283;

/** The master of a new guild, on the castle's map. */
export function master(
  realm: TestRealm,
  name: string,
  guild: string,
  at: string,
  ...lines: string[]
): Promise<MuClient> {
  const staging = [`guild create "${guild}" ${name}`, `place ${name} castle ${at}`, ...lines];
  return MuClient.join(realm, name, 'level=85 zen=100000000', ...staging);
}

/** The master of a new guild that holds the castle, at the lever of gate 5. */
export function owner(realm: TestRealm, name: string, guild: string, ...lines: string[]): Promise<MuClient> {
  return master(realm, name, guild, '93 119', `siege owner ${guild}`, ...lines);
}

export async function talkTo(client: MuClient, type: number): Promise<number> {
  const { id } = await client.npc(type);
  client.send(C2S.TalkToNpcRequest, { npcId: id });
  return id;
}

/** Settles once the server has answered all that was sent before, and sent all that it had to tell. */
export async function caughtUp(client: MuClient): Promise<void> {
  await client.ask(C2S.CastleSiegeStatusRequest, {}, S2C.CastleSiegeStatusResponse);
}
