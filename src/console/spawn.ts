import type { Content, PluginCard } from '../content/content.ts';
import { intentsWith } from '../content/content.ts';
import { quote } from '../content/pack/problems.ts';
import type { Intent, Trait } from '../content/schema/bots.ts';
import { LANGUAGES, type Language, MAX_LEVEL } from '../content/schema/common.ts';
import { accountKey } from '../protocol/account-name.ts';
import type { BotSheet, CharacterSheet } from '../protocol/inputs.ts';
import {
  BAD_LINE,
  Rejection,
  readChoice,
  readDuration,
  readInteger,
  readNumber,
  type Words,
} from '../protocol/typed/words.ts';
import type { ConsoleAction, ConsoleLine } from './line.ts';

export const MANUAL_INTENT_SECONDS = 3600;
const STAGED_LEVEL = 20;
const MOST_GEAR_SCORE = 10_000;
const MOST_ZEN = 2_000_000_000;

interface Draft {
  sheet: Partial<CharacterSheet>;
  traits: BotSheet['traits'];
  manner: { language?: Language; intent?: Intent; seconds?: number };
}

type Key = (key: string, value: string, plugins: readonly PluginCard[]) => Partial<Draft>;

function trait(name: Trait): Key {
  return (key, value) => ({ traits: { [name]: readNumber(key, value, 0, 1) } });
}

const CHARACTER_KEYS: Record<string, Key> = {
  faction: (_, value) => ({ sheet: { faction: value.toLowerCase() } }),
  class: (_, value) => ({ sheet: { class: value.toLowerCase() } }),
  spec: (_, value) => ({ sheet: { spec: value.toLowerCase() } }),
  gear: (key, value) => ({ sheet: { gearScore: readInteger(key, value, 0, MOST_GEAR_SCORE) } }),
  level: (key, value) => ({ sheet: { level: readInteger(key, value, 1, MAX_LEVEL) } }),
  at: (_, value) => ({ sheet: { place: value.toLowerCase() } }),
  zen: (key, value) => ({ sheet: { zen: readInteger(key, value, 0, MOST_ZEN) } }),
  profession: (_, value) => ({ sheet: { profession: value.toLowerCase() } }),
};

const KEYS: Record<'human' | 'bot', Record<string, Key>> = {
  human: { ...CHARACTER_KEYS, account: (_, value) => ({ sheet: { account: accountKey(value) } }) },
  bot: {
    ...CHARACTER_KEYS,
    sociability: trait('sociability'),
    loyalty: trait('groupLoyalty'),
    aggression: trait('aggression'),
    curiosity: trait('curiosity'),
    diligence: trait('diligence'),
    language: (key, value) => ({ manner: { language: readChoice(key, value, LANGUAGES) } }),
    intent: (key, value, plugins) => ({ manner: { intent: readChoice(key, value, intentsWith(plugins)) } }),
    for: (key, value) => ({ manner: { seconds: readDuration(key, value) } }),
  },
};

function draftOf(
  pairs: Iterable<readonly [string, string]>,
  keys: Record<string, Key>,
  plugins: readonly PluginCard[],
): Draft {
  const draft: Draft = { sheet: {}, traits: {}, manner: {} };
  for (const [typedKey, value] of pairs) {
    const key = readChoice('key', typedKey, Object.keys(keys));
    const part = keys[key]?.(key, value, plugins);
    Object.assign(draft.sheet, part?.sheet);
    Object.assign(draft.traits, part?.traits);
    Object.assign(draft.manner, part?.manner);
  }
  return draft;
}

function* pairsIn(words: Words): Generator<[string, string]> {
  while (!words.done) {
    const pair = words.next('key=value');
    const [, key, value] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
    if (key === undefined || value === undefined)
      throw new Rejection(BAD_LINE, `${quote(pair)} must be written key=value`);
    yield [key, value];
  }
}

function sheetOf({ staging }: Content, name: string, { sheet }: Draft): CharacterSheet {
  return {
    name,
    profession: null,
    level: STAGED_LEVEL,
    zen: 0,
    starterKit: false,
    account: null,
    ...staging,
    ...sheet,
  };
}

/** From the keys of `spawn human`. Throws a `Rejection` that names a bad one. */
export function humanSheetOf(
  content: Content,
  name: string,
  pairs: Iterable<readonly [string, string]>,
): CharacterSheet {
  return sheetOf(content, name, draftOf(pairs, KEYS.human, content.plugins));
}

function botSheetOf({ traits, manner: { language, intent, seconds } }: Draft): BotSheet {
  if (intent === undefined && seconds !== undefined) throw new Rejection(BAD_LINE, 'for: needs an intent');
  return {
    traits,
    language: language ?? null,
    intent: intent === undefined ? null : { intent, seconds: seconds ?? MANUAL_INTENT_SECONDS },
  };
}

export const SPAWN: ConsoleLine = {
  keywords: 'spawn',
  usage: 'spawn human|bot NAME [key=value…]',
  summary: `Makes a character. Keys for a human: ${Object.keys(KEYS.human).join(', ')}. For a bot: ${Object.keys(KEYS.bot).join(', ')}.`,
  read(words, plugins): ConsoleAction {
    const kind = words.choice('KIND', ['human', 'bot']);
    const name = words.next('NAME');
    const draft = draftOf(pairsIn(words), KEYS[kind], plugins);
    const bot = kind === 'bot' ? botSheetOf(draft) : null;
    return ({ realm }) => realm.demand({ type: 'create', sheet: sheetOf(realm.engine.content, name, draft), bot });
  },
};
