import type { Language } from '../content/schema/common.ts';
import type { Resident, TickOutput } from '../engine/api.ts';
import type { Cue, GameEvent } from '../protocol/events.ts';
import type { View } from '../protocol/views.ts';
import type { ServerMessage } from '../protocol/wire.ts';
import { renderLine } from '../rules/speech.ts';
import { cueAsSeen, entityAsSeen, isAmong, type Whereabouts } from './audience.ts';
import type { EngineReader } from './host.ts';
import type { SmallTalkFilter } from './small-talk.ts';

export type Departure = Extract<ServerMessage, { type: 'left' }>['reason'];

/** What a character sees and hears in one tick. Bots' lines are in the player's language. */
export interface Sight {
  view: View;
  cues: Cue[];
  events: GameEvent[];
}

/** The person at the other end of a connection. */
export interface Player {
  readonly language: Language;
  show(sight: Sight): void;
  seated(character: number): void;
  unseated(reason: Departure): void;
}

function whereaboutsIn(view: View | null): Whereabouts | null {
  const self = view?.entities.find(({ id }) => id === view.self.id);
  return view && self ? { zone: view.zone, phase: view.phase, x: self.x, y: self.y } : null;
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
  show(output: TickOutput): boolean {
    const { id, faction } = this.character;
    const view = this.#engine.view(id);
    const listener = { id, faction, whereabouts: whereaboutsIn(view) };
    for (const { event, audience } of output.announcements) if (isAmong(audience, listener)) this.#heard.push(event);
    if (!view) return this.#engine.find(id)?.online === true;

    const { tick } = this.#engine;
    const inView = new Set(view.entities.map((entity) => entity.id));
    const sees = (other: number): boolean => inView.has(other);
    const entities = view.entities.map((entity) => entityAsSeen(entity, id, sees));
    const cues = (output.cues.get(view.zone) ?? []).flatMap((cue) => cueAsSeen(cue, sees) ?? []);
    const events = this.#heard.filter((event) => !isIgnored(event, view) && this.#smallTalk.admits(event, tick));
    this.#heard = [];
    this.player.show({ view: { ...view, entities }, cues, events: events.map((event) => this.#translated(event)) });
    return true;
  }

  #translated(event: GameEvent): GameEvent {
    if (event.type !== 'CHAT' || !event.line) return event;
    return { ...event, text: renderLine(this.#engine.content.lines, this.player.language, event.line) ?? event.text };
  }
}
