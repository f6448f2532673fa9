import { TALK_LINE_KEYS } from './talk-line-keys.ts';

/** Everything that bots say, with the `{placeholders}` that each line may use. A pack has them in every language. */
export const LINE_KEYS = {
  ...TALK_LINE_KEYS,
  'talk.square': [],
  'talk.tavern': [],
  /** In response to someone's small talk, whatever it was. */
  'talk.reply': [],
  'talk.rest': [],
  'talk.campfire': [],
  'talk.sight': ['spot'],
  'talk.fishing': [],
  'talk.market': [],
  'talk.craft': [],
  'talk.gather': [],
  'talk.training': [],
  'talk.hunt': ['monster'],
  'talk.patrol': [],
  /** On attacking a player of the other faction. */
  'talk.challenge': [],
  'talk.flee': [],
  'talk.revived': [],
  'talk.level-up': ['level'],
  'talk.new-gear': ['item'],
  /** `place` is the destination. */
  'talk.depart': ['place'],
  'talk.ferry': [],
  /** About an offer that it has just put on the market. `price` is for one piece. */
  'trade.offer': ['item', 'count', 'price'],
  /** For the faction's channel. */
  'world.musing': ['place'],
  // Answers about what the bot is doing. `place` is where it is.
  'answer.rest': ['place'],
  'answer.leisure': ['place'],
  'answer.social': ['place'],
  'answer.adventure': ['place'],
  'answer.profession': ['place'],
  'answer.economy': ['place'],
  'answer.training': ['place'],
  'answer.pvp': ['place'],
  'answer.travel': ['place'],
  'answer.fight': ['place'],
  'answer.dead': ['place'],
  /** `name` is its leader. */
  'answer.party': ['place', 'name'],
  // With a gesture. `name` is the other.
  /** To a bot in passing, such as a wish for a safe journey. */
  'talk.greeting': [],
  'answer.greeting': [],
  'answer.friend': ['name'],
  'answer.insult': [],
  'answer.thanks': ['name'],
  // The same two between bots, where they are small talk.
  'talk.friend': ['name'],
  'talk.thanks': ['name'],
  'answer.duel-won': ['name'],
  'answer.duel-lost': ['name'],
  // Why it turns down an invitation or a duel.
  'answer.decline.unwilling': [],
  'answer.decline.resting': [],
  'answer.decline.working': [],
  'answer.decline.dead': [],
  'answer.decline.hostile': [],
  'answer.decline.outmatched': [],
  // In party chat.
  'answer.joined.tank': [],
  'answer.joined.healer': [],
  'answer.joined.damage': [],
  'answer.order.follow': [],
  'answer.order.stay': [],
  'answer.order.attack': [],
  'answer.order.passive': [],
  'answer.order.lead': [],
  /** To `attack`, while the leader has no enemy selected. */
  'answer.order.no-target': [],
  /** To `lead`, where the tank is the person `name`. */
  'answer.order.you-tank': ['name'],
  /** To `lead`, outside a dungeon or with no tank. */
  'answer.order.no-guide': [],
  'party.banter': ['place'],
  /** A healer needs to drink. */
  'party.mana': [],
  /** It may not go where a person has led, and waits. */
  'party.shut-out': [],
  'party.raising': ['name'],
  /** The tank, before a boss. */
  'party.boss': ['monster'],
  'party.wipe': [],
  'party.cleared': ['place'],
  'party.giving-up': [],
  // On the channel for finding groups. `place` is where the group will go, and `level` the caller's.
  'call.tank': ['place', 'level'],
  'call.healer': ['place', 'level'],
  'call.damage': ['place', 'level'],
  /** For company of any kind. */
  'call.company': ['place', 'level'],
  /** `name` is the caller. */
  'call.reply': ['name'],
  /** While it waits for its group to fill or set out. */
  'talk.muster': ['place'],
  'answer.instance': ['place'],
  'answer.raid': ['place'],
  'answer.groupformation': ['place'],
  'answer.decline.inside': [],
  'answer.decline.full': [],
  /** The dungeon or raid that its group is bound for would not admit the asker. */
  'answer.decline.barred': [],
  // In a trade: on opening it, when it has made an offer, when it has none to make, and when it is done.
  'answer.barter.open': ['name'],
  'answer.barter.offer': [],
  'answer.barter.pass': [],
  'answer.barter.done': ['name'],
  'talk.bounty': [],
  'answer.siege': ['place'],
  /** Whispered to a person whom it invites. */
  'answer.recruit': ['guild'],
  /** In guild chat, on joining. */
  'answer.guild-joined': ['guild'],
  'guild.banter': [],
  // Said aloud: before the battle, by each side in it, and after it.
  'siege.muster': [],
  'siege.assault': [],
  'siege.hold': [],
  'siege.upkeep': [],
  // A master's word to its side. `place` is a ward.
  'answer.siege.gate': ['place'],
  'answer.siege.fall-back': ['place'],
  'answer.siege.statue': [],
  'answer.siege.throne': [],
  'answer.siege.clear-switches': [],
  /** To a commander's order. */
  'answer.siege.obey': ['name'],
  'farewell.plan': [],
  /** Its leader is away, idle or offline. */
  'farewell.absent': [],
  /** After a run for which the dungeon browser brought it. */
  'farewell.finished': [],
  'farewell.other': [],
} as const satisfies Record<string, readonly string[]>;

export type LineKey = keyof typeof LINE_KEYS;

/** The lines that a pack may leave out, each with the line that is then said in its place. */
export const FALLBACK_LINES: Partial<Record<LineKey, LineKey>> = {
  'answer.order.no-target': 'answer.order.attack',
  'answer.order.you-tank': 'answer.order.follow',
  'answer.order.no-guide': 'answer.order.follow',
  'answer.decline.barred': 'answer.decline.unwilling',
  'farewell.finished': 'farewell.other',
};

/** The first that fits counts. `$1` is the part of the key in brackets. */
const MEANINGS_BY_KEY: readonly [RegExp, string][] = [
  [/^answer\.(greet|farewell|laugh|yes|no|sell|buy|offer)\./, '$1'],
  [/^answer\.(thank|apologise|praise|insult)\./, 'answer-$1'],
  [/^answer\.puzzled\./, 'none'],
  [/^(?:answer|chat)\.(tell|ask)\.([\w-]+)/, '$1-$2'],
  [/^story\./, 'tell-news'],
  [/^answer\.welcome$/, 'greet'],
  [/^answer\.along\./, 'invite'],
  [/^answer\.blame$/, 'insult'],
  [/^answer\.lead\./, 'guide'],
  [/\.(greeting|friend)$/, 'greet'],
  [/\.thanks$/, 'thank'],
  [/^answer\.insult$|^talk\.challenge$/, 'insult'],
  [/^farewell\./, 'farewell'],
  [/^call\.reply$|^answer\.(order|joined)\./, 'yes'],
  [/^call\.|^answer\.recruit$/, 'seek-members'],
  [/^answer\.decline\./, 'no'],
  [/^trade\.offer$/, 'sell'],
  [/^trade\.wanted$/, 'buy'],
  [/^answer\.barter\./, 'offer'],
  [/^answer\.(?!model|which|duel|guild)[a-z]+$/, 'tell-activity'],
];

const meanings = new Map<string, string>();

/** What a line means, whichever variant is said in whichever language. */
export function meaningOfLine(key: string): string {
  const known = meanings.get(key);
  if (known) return known;
  const [pattern, result] = MEANINGS_BY_KEY.find(([candidate]) => candidate.test(key)) ?? [/^/, 'small-talk'];
  const meaning = (pattern.exec(key)?.[0] ?? '').replace(pattern, result);
  if (Object.hasOwn(LINE_KEYS, key)) meanings.set(key, meaning);
  return meaning;
}
