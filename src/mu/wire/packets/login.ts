import { bytes, flag, list, preset, text, u8, u16be, u16le, u32be, u32le } from '../fields.ts';
import { packet } from '../layout.ts';

export const C2S = {
  PatchCheckRequest: packet('C1 02', 6, { majorVersion: u8(3), minorVersion: u8(4), patchVersion: u8(5) }),
  ConnectionInfoRequest: packet('C1 F4 03', 6, { serverId: u16le(4) }),
  ServerListRequest: packet('C1 F4 06', 4, {}),
  ChecksumResponse: packet('C3 03', 8, { checksum: u32le(4) }),
  Ping: packet('C3 0E 00', 12, { tickCount: u32le(4), attackSpeed: u16le(8) }),
  PingResponse: packet('C1 71', 3, {}),
  LoginLongPassword: packet('C3 F1 01', 60, {
    username: bytes(4, 10),
    password: bytes(14, 20),
    tickCount: u32be(34),
    clientVersion: bytes(38, 5),
    clientSerial: bytes(43, 16),
  }),
  LoginShortPassword: packet('C3 F1 01', 50, {
    username: bytes(4, 10),
    password: bytes(14, 10),
    tickCount: u32be(24),
    clientVersion: bytes(28, 5),
    clientSerial: bytes(33, 16),
  }),
  LogOut: packet('C3 F1 02', 5, { type: u8(4) }),
  LogOutByCheatDetection: packet('C3 F1 03', 6, { type: preset(u8(4), 4), param: u8(5) }),
};

export const S2C = {
  Hello: packet('C1 00 01', 4, {}),
  PatchVersionOkay: packet('C1 02', 4, {}),
  ConnectionInfo: packet('C1 F4 03', 22, { ipAddress: text(4, 16), port: u16le(20) }),
  ServerListResponse: packet('C2 F4 06', null, {
    servers: list(u16be(5), 7, 4, { serverId: u16le(0), loadPercentage: u8(2) }),
  }),
  GameServerEntered: packet('C1 F1 00', 12, {
    success: preset(flag(4), true),
    playerId: u16be(5),
    versionString: text(7, 5),
  }),
  LoginResponse: packet('C1 F1 01', 5, { success: u8(4) }),
  LogoutResponse: packet('C3 F1 02', 5, { type: u8(4) }),
};
