import { entryOf } from '../../content/content.ts';
import type { Language } from '../../content/schema/common.ts';
import type { Resident, TickOutput } from '../../engine/api.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { View } from '../../protocol/views.ts';
import type { ServerMessage } from '../../protocol/wire.ts';
import { renderLine } from '../../rules/speech.ts';
import type { EngineReader } from '../host.ts';
import { isAmong, isVisible, type Whereabouts } from './audience.ts';
import { mapMessage } from './messages.ts';
import type { SmallTalkFilter } from './small-talk.ts';
import { ViewDiff } from './view-diff.ts';

export type Departure = Extract<ServerMessage, { type: 'left' }>['reason'];

/** The person at the other end of a connection. */
export interface Player {
  readonly language: Language;
  send(message: ServerMessage): void;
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
  #diff: ViewDiff | null = null;
  /** Events wait here while the character is between maps. */
  #heard: GameEvent[] = [];

  constructor(engine: EngineReader, character: Resident, player: Player, smallTalk: SmallTalkFilter) {
    this.#engine = engine;
    this.character = character;
    this.player = player;
    this.#smallTalk = smallTalk;
  }

  /** Sends the tick's frame. False once the character is out of the world. */
  show(output: TickOutput): boolean {
    const { id, faction } = this.character;
    const view = this.#engine.view(id);
    const listener = { id, faction, whereabouts: whereaboutsIn(view) };
    for (const { event, audience } of output.announcements) if (isAmong(audience, listener)) this.#heard.push(event);
    if (!view) return this.#engine.find(id)?.online === true;

    const { tick, clock } = this.#engine;
    const diff = this.#diffFor(view);
    const changes = diff.advance(view);
    const cues = (output.cues.get(view.zone) ?? []).filter((cue) => isVisible(cue, (other) => diff.shows(other)));
    const events = this.#heard.filter((event) => !isIgnored(event, view) && this.#smallTalk.admits(event, tick));
    this.#heard = [];
    this.player.send({ type: 'frame', tick, clock, ...changes, cues, events: events.map((e) => this.#translated(e)) });
    return true;
  }

  #diffFor(view: View): ViewDiff {
    if (this.#diff?.zone !== view.zone) {
      this.#diff = new ViewDiff(view.zone);
      this.player.send(mapMessage(entryOf(this.#engine.content.maps, view.map)));
    }
    return this.#diff;
  }

  #translated(event: GameEvent): GameEvent {
    if (event.type !== 'CHAT' || !event.line) return event;
    return { ...event, text: renderLine(this.#engine.content.lines, this.player.language, event.line) ?? event.text };
  }
}
