import type { Cue, GameEvent } from '../../../src/protocol/events.ts';
import { EMOTE_ANIMATIONS, EMOTE_SECONDS, FIGURE_ANIMATIONS } from '../../art/animations.ts';
import { TEXT } from '../text.ts';
import type { Frame, World } from '../world/world.ts';
import { Actor } from './actor.ts';
import { Effects } from './effects.ts';
import { Remarks } from './remarks.ts';
import { SHOWS } from './visuals.ts';

/** Everyone on one map, acting out the server's frames. */
export class Troupe {
  readonly actors = new Map<number, Actor>();
  readonly effects = new Effects();
  readonly remarks = new Remarks();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    for (const view of world.entities.values()) this.actors.set(view.id, new Actor(view));
  }

  hear(frame: Frame, now: number): void {
    for (const id of frame.gone) {
      const actor = this.actors.get(id);
      // A hidden tab draws no frames, so nobody would ever finish fading out.
      if (document.hidden) this.actors.delete(id);
      else if (actor) actor.gone = true;
    }
    for (const view of frame.entities) {
      if (view.kind === 'mark') continue;
      const actor = this.actors.get(view.id) ?? new Actor(view);
      this.actors.set(view.id, actor);
      actor.update(view, frame.tick);
    }
    for (const cue of frame.cues) this.#act(cue, now);
    for (const event of frame.events) this.#remark(event, now);
  }

  advance(ms: number): void {
    for (const [id, actor] of this.actors) {
      actor.advance(ms);
      if (actor.gone && actor.presence === 0) this.actors.delete(id);
    }
  }

  #act(cue: Cue, now: number): void {
    const source = this.actors.get(cue.source);
    const target = cue.target === null ? source : this.actors.get(cue.target);
    if (cue.type === 'damage' || cue.type === 'heal') {
      if (target) this.#count(cue, target, now);
    } else if (source && cue.type === 'emote') {
      source.gesture(EMOTE_ANIMATIONS[cue.emote], EMOTE_SECONDS);
    } else if (source && cue.type === 'level-up') {
      source.gesture('cheer', EMOTE_SECONDS);
      this.effects.play(SHOWS['level-up'], source, source, now);
    } else if (source && cue.type === 'strike') {
      source.gesture('attack', FIGURE_ANIMATIONS.attack.seconds);
      this.effects.play(SHOWS[cue.visual], source, target ?? source, now);
    }
  }

  /** Only the player's own fights get numbers: those of a crowd would bury them. */
  #count(cue: Extract<Cue, { amount: number }>, target: Actor, now: number): void {
    const me = this.#world.me.value.id;
    const source = this.#world.entities.get(cue.source);
    const involved = cue.target === me || cue.source === me || (source?.kind === 'pet' && source.owner === me);
    const amount = Math.round(cue.amount);
    if (!involved || amount === 0) return;
    if (cue.type === 'heal') this.remarks.float(target, `+${amount}`, 'number', '#a8f088', now);
    else
      this.remarks.float(
        target,
        `-${amount}`,
        cue.critical ? 'critical' : 'number',
        cue.target === me ? '#ff7868' : '#ffd860',
        now,
      );
  }

  #remark(event: GameEvent, now: number): void {
    const isSpeech = event.type === 'CHAT' && event.channel === 'say';
    const isGain = event.type === 'KILL' && event.experience > 0 && event.actor === this.#world.me.value.name;
    if (!isSpeech && !isGain) return;
    const actor = [...this.actors.values()].find(({ view }) => view.kind === 'character' && view.name === event.actor);
    if (actor && event.type === 'CHAT') this.remarks.say(actor, event.text, now);
    if (actor && event.type === 'KILL')
      this.remarks.float(actor, TEXT.events.experience(event.experience), 'sign', '#d8b0ff', now);
  }
}
