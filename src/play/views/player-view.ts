import type { Language } from '../../content/schema/common.ts';
import type { Announcement, Cue, GameEvent } from '../../protocol/events.ts';
import type { View } from '../../protocol/views.ts';
import type { ServerMessage } from '../../protocol/wire/messages.ts';
import { renderLine } from '../../rules/speech.ts';
import type { PlayerFrame, Resident } from '../../sim/engine/api.ts';
import type { Glance } from '../../sim/zone/views/zone-frame.ts';
import type { ChatHistory } from '../chat/chat-history.ts';
import type { EngineReader } from '../host.ts';
import { isAmong, type Whereabouts } from './audience.ts';
import type { SmallTalkFilter } from './small-talk.ts';

export type Departure = Extract<ServerMessage, { type: 'left' }>['reason'];

/** What a character sees and hears in one tick. Bots' lines are in the player's language. */
export interface TickView extends PlayerFrame {
  events: GameEvent[];
}

/** The person at the other end of a connection. */
export interface Player {
  readonly language: Language;
  show(tickView: TickView): void;
  onEntered(character: number): void;
  onLeft(reason: Departure): void;
}

function whereaboutsIn(view: View | undefined): Whereabouts | null {
  const self = view?.entities.find(({ id }) => id === view.self.id);
  return view && self ? { zone: view.zone, map: view.map, phase: view.phase, x: self.x, y: self.y } : null;
}

function isIgnored({ type, actor }: GameEvent, { contacts }: View): boolean {
  return (
    (type === 'CHAT' || type === 'EMOTE' || type === 'OUTING_ANNOUNCED') && (contacts?.ignored.includes(actor) ?? false)
  );
}

/** Shows one player what one character sees and hears. */
export class PlayerView {
  readonly character: Resident;
  readonly player: Player;
  readonly #engine: EngineReader;
  readonly #smallTalk: SmallTalkFilter;
  readonly #history: ChatHistory;
  /** Events wait here while the character is between maps, or is not shown a tick. */
  #heard: GameEvent[] = [];
  #glances: Glance[] = [];

  constructor(
    engine: EngineReader,
    character: Resident,
    player: Player,
    smallTalk: SmallTalkFilter,
    history: ChatHistory,
  ) {
    this.#engine = engine;
    this.character = character;
    this.player = player;
    this.#smallTalk = smallTalk;
    this.#history = history;
    if (engine.settings.talk.model.url !== null) this.#heard.push({ type: 'MODEL_NOTICE', actor: character.name });
  }

  /** Shows the tick. False once the character is out of the world. */
  show(announcements: readonly Announcement[], playerFrame: PlayerFrame | undefined): boolean {
    this.#hear(announcements, whereaboutsIn(playerFrame?.view));
    if (!playerFrame) return this.#engine.find(this.character.id)?.online === true;

    const { view } = playerFrame;
    const cues = this.#glances.length === 0 ? playerFrame.cues : [...this.#takeCuesOf(view), ...playerFrame.cues];
    const { tick } = this.#engine;
    const events = this.#heard.filter((event) => !isIgnored(event, view) && this.#smallTalk.admits(event, tick));
    this.#heard = [];
    for (const event of events) if (event.actor !== this.character.name) this.#history.note(event);
    this.#history.noteLetters(this.#engine.lettersTo(this.character.id));
    this.player.show({ view, cues, events: events.map((event) => this.#translated(event)) });
    return true;
  }

  /** Keeps what happened in this tick for the next one that is shown. */
  skip(announcements: readonly Announcement[], glance: Glance | undefined): void {
    this.#hear(announcements, glance ?? null);
    if (glance?.cues.length) this.#glances.push(glance);
  }

  #hear(announcements: readonly Announcement[], whereabouts: Whereabouts | null): void {
    const { id, faction } = this.character;
    const listener = { id, faction, whereabouts };
    for (const { event, audience } of announcements) if (isAmong(audience, listener)) this.#heard.push(event);
  }

  /** Cues from another zone are dropped, as their entity ids mean nothing here. */
  #takeCuesOf({ zone }: View): Cue[] {
    return this.#glances.splice(0).flatMap((glance) => (glance.zone === zone ? glance.cues : []));
  }

  #translated(event: GameEvent): GameEvent {
    if (event.type !== 'CHAT' || !event.line || event.line.asker === this.character.name) return event;
    return { ...event, text: renderLine(this.#engine.content, this.player.language, event.line) ?? event.text };
  }
}
