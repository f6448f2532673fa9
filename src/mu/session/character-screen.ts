// The screen on which a client lists, makes, deletes and chooses characters.

import type { MuNumbers } from '../../content/schema/mu.ts';
import type { Identity, PlayHost } from '../../play/host.ts';
import type { PlayerSession } from '../../play/sessions/player-session.ts';
import { Rejection, rejectionOf } from '../../protocol/typed/words.ts';
import type { Resident } from '../../sim/engine/api.ts';
import { findByName } from '../mapping/names.ts';
import { sendNotice } from '../mapping/notices.ts';
import { appearanceOf } from '../mapping/numbers.ts';
import { type MuConnection, on, type PacketHandler } from '../server/connection.ts';
import { ORIGINAL } from '../wire/dialect.ts';
import { C2S, S2C } from '../wire/packets.ts';

const CHARACTER_SLOTS = 5;
const NO_GUILD_ROLE = 255;
const GAME_MASTER = 32;
const DELETION = { refused: 0, done: 1, wrongPassword: 2 };
/** The classes that a client offers only when told to, by their numbers. */
const UNLOCK_FLAGS: Record<number, number> = { 20: 1, 16: 2, 12: 4, 24: 8 };

interface Screen {
  connection: MuConnection;
  playerSession: PlayerSession<Identity>;
  host: PlayHost;
  numbers: MuNumbers;
}

export function statusOf({ gameMaster }: Identity): number {
  return gameMaster ? GAME_MASTER : 0;
}

function list({ connection, playerSession, numbers }: Screen): void {
  const unlockFlags = Object.values(numbers.classes).reduce((all, { number }) => all | (UNLOCK_FLAGS[number] ?? 0), 0);
  const characters = playerSession
    .characters()
    .slice(0, CHARACTER_SLOTS)
    .map(({ name, level, class: className }, slotIndex) => {
      return {
        slotIndex,
        name,
        level,
        appearance: appearanceOf(connection.dialect, numbers, className),
        guildPosition: NO_GUILD_ROLE,
      };
    });
  connection.send(S2C.CharacterList, { unlockFlags, characters });
  if (unlockFlags !== 0) connection.send(S2C.CharacterClassCreationUnlock, { unlockFlags });
}

async function create(
  { connection, playerSession, host, numbers }: Screen,
  name: string,
  classNumber: number,
): Promise<void> {
  const characterSlot = playerSession.characters().length;
  if (characterSlot >= CHARACTER_SLOTS) throw new Rejection('too-many-characters', 'This client has no free slot.');
  const className = Object.keys(numbers.classes).find((id) => numbers.classes[id]?.number === classNumber);
  if (className === undefined) throw rejectionOf('unknown-class');
  const { engine } = host.realm;
  const veteran = engine.settings.mu.veterans;
  const id = await playerSession.create({ name, class: className, profession: null, veteran, ...numbers.newcomers });
  connection.send(S2C.CharacterCreationSuccessful, {
    characterName: name,
    characterSlot,
    level: engine.find(id)?.level,
    class: classNumber,
    // This packet is the same in both dialects.
    previewData: appearanceOf(ORIGINAL, numbers, className),
  });
}

function named({ playerSession }: Screen, name: string): Resident {
  const character = findByName(playerSession.characters(), name);
  if (!character) throw new Rejection('unknown-character', 'Your account has no such character.');
  return character;
}

async function remove(screen: Screen, name: string, password: string): Promise<void> {
  const { playerSession, host, connection } = screen;
  const { id, account } = named(screen, name);
  await host.accounts.verify(playerSession.credentialsFor(account ?? '', password));
  await host.realm.demand({ type: 'delete', who: id });
  connection.send(S2C.CharacterDeleteResponse, { result: DELETION.done });
}

export function characterHandlers(screen: Screen): PacketHandler[] {
  const { connection, playerSession } = screen;
  const explaining = (work: () => void | Promise<void>, answer?: (refusal: Rejection) => void): Promise<void> =>
    Promise.resolve()
      .then(work)
      .catch((error: unknown) => {
        if (!(error instanceof Rejection)) throw error;
        answer?.(error);
        sendNotice(connection.send, error.message);
      });
  return [
    on(C2S.RequestCharacterList, () => explaining(() => list(screen))),
    on(C2S.FocusCharacter, ({ name }) => connection.send(S2C.CharacterFocused, { characterName: name })),
    on(C2S.SelectCharacter, ({ name }) =>
      explaining(() => playerSession.inTurn(() => playerSession.enter(named(screen, name).id))),
    ),
    on(C2S.CreateCharacter, ({ name, class: classNumber }) =>
      explaining(
        () => create(screen, name, classNumber),
        () => connection.send(S2C.CharacterCreationFailed, {}),
      ),
    ),
    on(C2S.DeleteCharacter, ({ name, securityCode }) =>
      explaining(
        () => remove(screen, name, securityCode),
        ({ code }) => {
          const result = code === 'wrong-password' ? DELETION.wrongPassword : DELETION.refused;
          connection.send(S2C.CharacterDeleteResponse, { result });
        },
      ),
    ),
  ];
}
