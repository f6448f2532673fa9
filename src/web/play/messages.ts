import { Packr, Unpackr } from 'msgpackr';
import { z } from 'zod';
import { describeIssues } from '../../content/pack/problems.ts';
import type { WorldMap } from '../../content/world-map.ts';
import { playerCommandSchema } from '../../features/schemas.ts';
import type { EngineReader } from '../../play/host.ts';
import { type Wording, wordingOfError } from '../../protocol/typed/wording.ts';
import type { Rejection } from '../../protocol/typed/words.ts';
import type { ClientMessage } from '../../protocol/wire/client-messages.ts';
import { clientMessageSchemaWith } from '../../protocol/wire/client-messages.ts';
import type { WireMessage } from '../../protocol/wire/deltas.ts';
import { faultOfFrame, NOT_ONE_VALUE } from './frame-shape.ts';

const packr = new Packr({ useRecords: false });
const clientMessageSchema = clientMessageSchemaWith(playerCommandSchema);
const numberedSchema = z.looseObject({ request: z.int().min(0) });

export function encode(message: WireMessage): Buffer {
  return packr.pack(message);
}

export type Decoded = ClientMessage | { type: 'unreadable'; request: number | null; cause: string; wording?: Wording };

export function decode(bytes: Buffer, isBinary: boolean): Decoded {
  if (!isBinary) return { type: 'unreadable', request: null, cause: 'frame: must be binary MessagePack, not text' };
  const fault = faultOfFrame(bytes);
  if (fault) return { type: 'unreadable', request: null, cause: `frame: ${fault}` };
  let value: unknown;
  try {
    // A new one each time, so that nothing in one message can change how another is read.
    value = new Unpackr({ useRecords: false, structuredClone: false }).unpack(bytes);
  } catch {
    return { type: 'unreadable', request: null, cause: `frame: ${NOT_ONE_VALUE}` };
  }
  const message = clientMessageSchema.safeParse(value);
  if (message.success) return message.data;
  const request = numberedSchema.safeParse(value).data?.request ?? null;
  const cause = describeIssues(message.error).slice(0, 5).join('; ');
  return { type: 'unreadable', request, cause, wording: wordingOfError(message.error) };
}

export function welcomeMessage(engine: EngineReader): WireMessage {
  const { content } = engine;
  return {
    type: 'welcome',
    siege: content.siege,
    translations: content.translations,
    veterans: engine.settings.veterans,
    registration: engine.settings.registration,
    codex: {
      factions: [...content.factions.values()],
      classes: [...content.classes.values()],
      abilities: [...content.abilities.values()],
      specs: [...content.specs.values()],
      talents: [...content.talents.values()],
      auras: [...content.auras.values()],
      items: [...content.items.values()],
      professions: [...content.professions.values()],
      resources: [...content.resources.values()],
      recipes: [...content.recipes.values()],
      monsters: [...content.monsters.values()],
      npcs: [...content.npcs.values()],
      links: [...content.links.values()],
      quests: [...content.quests.values()],
    },
    maps: [...content.maps.values()].map(({ id, name, kind, territory, levels, difficulties, spawns }) => ({
      id,
      name,
      kind,
      territory,
      levels,
      difficulties,
      bosses: spawns.map(({ monster }) => monster).filter((monster) => content.monsters.get(monster)?.rank === 'boss'),
    })),
    language: engine.settings.language,
    online: engine.online,
  };
}

export function refusalMessage(request: number | null, { code, message, wording }: Rejection): WireMessage {
  return { type: 'reply', request, ok: false, error: code, message, ...(wording && { wording }) };
}

export function mapMessage({ spawns: _spawns, nodes: _nodes, npcs: _npcs, ...map }: WorldMap): WireMessage {
  return { type: 'map', map };
}
