// One realm with its agents, from a reset to the next.

import { quote } from '../../content/pack/problems.ts';
import type { Language } from '../../content/schema/common.ts';
import { observationsOf } from '../../game/agents/observations.ts';
import type { Engine } from '../../game/engine.ts';
import { nameKey } from '../../kernel/names.ts';
import { seconds } from '../../kernel/time.ts';
import { ChatHistory } from '../../play/chat/chat-history.ts';
import type { Player, TickView } from '../../play/views/player-view.ts';
import { PlayerView } from '../../play/views/player-view.ts';
import { SmallTalkFilter } from '../../play/views/small-talk.ts';
import type { PlayerCommand } from '../../protocol/commands.ts';
import type { Announcement, GameEvent } from '../../protocol/events.ts';
import type { CharacterSheet, Input } from '../../protocol/inputs.ts';
import type { Outcome } from '../../protocol/refusals.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { Resident } from '../../sim/engine/api.ts';
import { REPLY_TICKS } from '../../sim/engine/api.ts';
import { answerOf } from '../headless/answers.ts';
import type { Observer } from '../headless/simulate.ts';
import type { AgentResult } from './requests.ts';

class Agent implements Player {
  readonly language: Language;
  readonly playerView: PlayerView;
  events: GameEvent[] = [];

  constructor(engine: Engine, character: Resident) {
    const { language, bots } = engine.settings;
    this.language = language;
    const smallTalk = new SmallTalkFilter(bots.smallTalkPerMinute, bots.repeatAfterSeconds);
    this.playerView = new PlayerView(engine, character, this, smallTalk, new ChatHistory(engine));
  }

  show({ events }: TickView): void {
    this.events = events;
  }

  onEntered(): void {}

  onLeft(): void {}
}

function dependsOnPlace({ audience: { kind } }: Announcement): boolean {
  return kind === 'near' || kind === 'zone' || kind === 'maps';
}

export class Episode {
  readonly engine: Engine;
  /** By `nameKey`. */
  readonly #agents = new Map<string, Agent>();
  readonly #ids: number[] = [];
  readonly #onEvent: Observer['onEvent'];
  #firstTick: number;

  /** Throws a `Rejection` if the realm refuses one of the characters. */
  constructor(engine: Engine, sheets: readonly CharacterSheet[], onEvent: Observer['onEvent']) {
    this.engine = engine;
    this.#firstTick = engine.tick;
    const outcomes = this.#run(
      sheets.map((sheet) => ({ type: 'create', sheet, bot: null })),
      1,
    );
    for (const [index, { name }] of sheets.entries()) {
      const [outcome, character] = [outcomes[index], engine.find(name)];
      if (outcome?.ok === false) throw new Rejection(outcome.error, `${quote(name)}: ${outcome.message}`);
      if (!character) continue;
      this.#agents.set(nameKey(name), new Agent(engine, character));
      this.#ids.push(character.id);
    }
    this.#firstTick = engine.tick;
    this.#onEvent = onEvent;
  }

  get seconds(): number {
    return seconds(this.engine.tick - this.#firstTick);
  }

  /** Throws a `Rejection` for anyone but an agent. */
  idOf(name: string): number {
    const agent = this.#agents.get(nameKey(name));
    if (!agent) throw new Rejection('unknown-agent', `There is no agent ${quote(name)}.`);
    return agent.playerView.character.id;
  }

  /** All are sent in the first tick. */
  step(commands: ReadonlyMap<number, PlayerCommand>, ticks: number): Record<string, AgentResult> {
    // In the order of the agents, so that the order of a request's keys decides nothing.
    const inputs = this.#ids.flatMap((who) => {
      const command = commands.get(who);
      return command ? [{ type: 'command', who, command } as const] : [];
    });
    const outcomes = this.#run(inputs, ticks);
    return this.results(new Map(inputs.map(({ who }, index) => [who, outcomes[index]])));
  }

  results(outcomes: ReadonlyMap<number, Outcome | undefined> = new Map()): Record<string, AgentResult> {
    const frames = this.engine.playerFrames(this.#ids);
    const observations = observationsOf(
      this.engine,
      [...frames.values()].map(({ view }) => view),
    );
    const results: Record<string, AgentResult> = {};
    for (const agent of this.#agents.values()) {
      const { id, name } = agent.playerView.character;
      const [observation, outcome] = [observations.get(id), outcomes.get(id)];
      agent.events = [];
      agent.playerView.show([], frames.get(id));
      const result: AgentResult = {
        view: observation?.view ?? null,
        actions: observation?.actions ?? [],
        events: agent.events,
      };
      if (outcome) result.reply = answerOf(outcome);
      results[name] = result;
    }
    return results;
  }

  /** For so many ticks, and on until every input is answered. */
  #run(inputs: readonly Input[], ticks: number): (Outcome | undefined)[] {
    const { engine } = this;
    const tickets = inputs.map((input) => engine.submit(input));
    const awaited = new Set(tickets);
    const outcomes = new Map<number, Outcome>();
    for (let done = 0; done < ticks || (awaited.size > 0 && done < REPLY_TICKS); done++) {
      const { announcements, replies } = engine.step();
      for (const { ticket, outcome } of replies) if (awaited.delete(ticket)) outcomes.set(ticket, outcome);
      if (announcements.length > 0) this.#tell(announcements);
    }
    return tickets.map((ticket) => outcomes.get(ticket));
  }

  #tell(announcements: readonly Announcement[]): void {
    const glances = announcements.some(dependsOnPlace) ? this.engine.glances(this.#ids) : undefined;
    for (const { playerView } of this.#agents.values())
      playerView.skip(announcements, glances?.get(playerView.character.id));
    if (this.#onEvent) for (const { event } of announcements) this.#onEvent({ t: this.seconds, ...event });
  }
}
