import type { Language } from '../content/schema/common.ts';
import type { Outlook, Resident } from '../engine/api.ts';
import type { Announcement, GameEvent } from '../protocol/events.ts';
import type { View } from '../protocol/views.ts';
import type { ServerMessage } from '../protocol/wire.ts';
import { renderLine } from '../rules/speech.ts';
import { isAmong, type Whereabouts } from './audience.ts';
import type { EngineReader } from './host.ts';
import type { SmallTalkFilter } from './small-talk.ts';

export type Departure = Extract<ServerMessage, { type: 'left' }>['reason'];

/** What a character sees and hears in one tick. Bots' lines are in the player's language. */
export interface Sight extends Outlook {
  events: GameEvent[];
}

/** The person at the other end of a connection. */
export interface Player {
  readonly language: Language;
  show(sight: Sight): void;
  seated(character: number): void;
  unseated(reason: Departure): void;
}

function whereaboutsIn(view: View | undefined): Whereabouts | null {
  const self = view?.entities.find(({ id }) => id === view.self.id);
  return view && self ? { zone: view.zone, map: view.map, phase: view.phase, x: self.x, y: self.y } : null;
}

function isIgnored({ type, actor }: GameEvent, { contacts }: View): boolean {
  return (type === 'CHAT' || type === 'EMOTE') && (contacts?.ignored.includes(actor) ?? false);
}

/** Shows one player what one character sees and hears. */
export class Seat {
  readonly character: Resident;
  readonly player: Player;
  readonly #engine: EngineReader;
  readonly #smallTalk: SmallTalkFilter;
  /** Events wait here while the character is between maps. */
  #heard: GameEvent[] = [];

  constructor(engine: EngineReader, character: Resident, player: Player, smallTalk: SmallTalkFilter) {
    this.#engine = engine;
    this.character = character;
    this.player = player;
    this.#smallTalk = smallTalk;
  }

  /** Shows the tick. False once the character is out of the world. */
  show(announcements: readonly Announcement[], outlook: Outlook | undefined): boolean {
    const { id, faction } = this.character;
    const listener = { id, faction, whereabouts: whereaboutsIn(outlook?.view) };
    for (const { event, audience } of announcements) if (isAmong(audience, listener)) this.#heard.push(event);
    if (!outlook) return this.#engine.find(id)?.online === true;

    const { view, cues } = outlook;
    const { tick } = this.#engine;
    const events = this.#heard.filter((event) => !isIgnored(event, view) && this.#smallTalk.admits(event, tick));
    this.#heard = [];
    this.player.show({ view, cues, events: events.map((event) => this.#translated(event)) });
    return true;
  }

  #translated(event: GameEvent): GameEvent {
    if (event.type !== 'CHAT' || !event.line) return event;
    return { ...event, text: renderLine(this.#engine.content.lines, this.player.language, event.line) ?? event.text };
  }
}
