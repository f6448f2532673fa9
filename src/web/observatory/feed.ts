import { type FeedEntry, TOPICS, type Topic } from '../../game/reports/protocol.ts';
import type { GameEvent } from '../../protocol/events.ts';

/** Each topic has its own room, so that a flood of kills does not push the chat out. */
export const KEPT_PER_TOPIC = 500;
const MOST_SHOWN = 200;

/** The first that fits counts. What fits none is `goods`. */
const PATTERNS: readonly [Topic, RegExp][] = [
  ['trouble', /^(BOT_|TRIP_FAILED|PLUGIN_FAULT)/],
  ['chat', /^(CHAT|EMOTE|AFK|PLUGIN_NOTICE|MODEL_NOTICE|UNDERSTOOD|NOT_UNDERSTOOD)$/],
  ['dungeons', /^(INSTANCE_|QUEUE_|BOSS_(?!MECHANIC)|GROUP_WIPED|OUTING_|WISH_)/],
  ['groups', /^(PARTY_|INVITE_|JOIN_)/],
  ['siege', /^(SIEGE_|STRUCTURE_|CASTLE_|GATE_|SWITCH_|CROWN_|LIFE_STONE_|PUT_OUT|TAX_|HUNT_|TREASURY_)/],
  ['guilds', /^(GUILD_|ALLIANCE_)/],
  ['society', /^(CHRONICLED|NEWS_TOLD|APPROACHES_SET)$/],
  ['fights', /KILL|^(DEATH|REVIVED|LEVEL_UP|DUEL_|MACHINE_|BOSS_MECHANIC)/],
  ['progress', /^(QUEST_|NPC_TALKED|SPEC_|TALENT_|BUILD_|LEARNED$)/],
  ['travel', /^(LOGIN|LOGOUT|MAP_CHANGED|TRAVEL_|FLIGHT_)/],
  ['plans', /^INTENT$/],
];

function mentions(event: GameEvent, words: readonly string[]): boolean {
  const values = Object.values(event).filter((value) => typeof value === 'string');
  const text = values.join('\n').toLowerCase();
  return words.every((word) => text.includes(word));
}

/** The latest events, by topic. */
export class Feed {
  readonly #entries = new Map<Topic, FeedEntry[]>(TOPICS.map((topic) => [topic, []]));
  #next = 1;

  add(event: GameEvent, clock: number): void {
    const topic = PATTERNS.find(([, pattern]) => pattern.test(event.type))?.[0] ?? 'goods';
    const entries = this.#entries.get(topic) ?? [];
    if (entries.push({ number: this.#next++, clock, topic, event }) > KEPT_PER_TOPIC) entries.shift();
  }

  /** The newest first, of those that hold every word of the text. */
  latest(topics: readonly Topic[], text: string): FeedEntry[] {
    const words = text.toLowerCase().split(/\s+/);
    return TOPICS.filter((topic) => topics.includes(topic))
      .flatMap((topic) => this.#entries.get(topic) ?? [])
      .filter(({ event }) => mentions(event, words))
      .sort((a, b) => b.number - a.number)
      .slice(0, MOST_SHOWN);
  }
}
