import { type Link, on } from './link.ts';
import { C2S, S2C } from './wire/packets.ts';

/** Where a client is sent to play. */
export interface GameServer {
  address: string;
  port: number;
  players(): number;
}

/** A client shows a server as full at a load of 100, so the bar stops short of that. */
const HIGHEST_LOAD = 99;
const PLAYERS_PER_PERCENT = 5;

/** Names the one game server to a client. */
export function serveConnect(link: Link, { address, port, players }: GameServer): Promise<void> {
  const handlers = [
    on(C2S.PatchCheckRequest, () => link.send(S2C.PatchVersionOkay, {})),
    on(C2S.ServerListRequest, () => {
      const loadPercentage = Math.min(HIGHEST_LOAD, Math.floor(players() / PLAYERS_PER_PERCENT));
      link.send(S2C.ServerListResponse, { servers: [{ serverId: 0, loadPercentage }] });
    }),
    on(C2S.ConnectionInfoRequest, () => link.send(S2C.ConnectionInfo, { ipAddress: address, port })),
  ];
  link.send(S2C.Hello, {});
  return link.serve(() => handlers);
}
