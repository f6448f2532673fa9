import type { Cue, GameEvent } from '../../../../src/protocol/events.ts';
import { EMOTE_SECONDS, FIGURE_ANIMATIONS } from '../../../art/animations.ts';
import type { ClientFeature } from '../../feature.ts';
import type { WorldAndFeatures } from '../../game.ts';
import { TEXT } from '../../text/text.ts';
import { groundUnder } from '../../world/footprints.ts';
import { hasLeapt } from '../../world/leaps.ts';
import type { Frame, VisibleEntity, World } from '../../world/world.ts';
import { COLLAPSE } from '../effects/dust.ts';
import { Effects } from '../effects/effects.ts';
import { Hazards } from '../effects/hazards.ts';
import { EFFECTS } from '../effects/visuals.ts';
import { isCrowd } from '../labels/crowd.ts';
import { changeText, FloatingText } from '../labels/floating-text.ts';
import type { Actor } from './actor.ts';
import { CastleActor } from './castle-actor.ts';
import type { Track } from './interpolation.ts';
import { SpriteActor } from './sprite-actor.ts';

function isStanding(view: VisibleEntity): boolean {
  return view.kind === 'structure' && view.life === 'alive';
}

/** Everyone on one map, acting out the server's frames. */
export class ActorSet {
  readonly actors = new Map<number, Actor>();
  readonly effects = new Effects();
  readonly hazards = new Hazards();
  readonly floatingText = new FloatingText();
  readonly #world: World;
  readonly #features: readonly ClientFeature[];
  readonly #ownTrack: Track | undefined;
  #crowded = false;

  constructor({ world, features }: WorldAndFeatures, ownTrack?: Track) {
    this.#ownTrack = ownTrack;
    this.#world = world;
    this.#features = features;
    for (const view of world.entities.values()) this.actors.set(view.id, this.#createActor(view));
  }

  applyFrame(frame: Frame, now: number): void {
    for (const id of frame.gone) {
      const actor = this.actors.get(id);
      // A hidden tab draws no frames, so nobody would ever finish fading out.
      if (document.hidden) this.actors.delete(id);
      else if (actor) actor.gone = true;
    }
    for (const view of frame.entities) {
      if (view.kind === 'mark') {
        this.hazards.mark(view, frame.tick, now);

        continue;
      }
      const actor = this.actors.get(view.id) ?? this.#createActor(view);
      const falls = view.kind === 'structure' && view.life === 'dead' && isStanding(actor.view);
      if (falls) this.effects.play(COLLAPSE, actor, actor, now, true);
      this.actors.set(view.id, actor);
      if (hasLeapt(actor.view, view, frame.cues)) actor.leapTo(view);
      actor.update(view, frame.tick);
    }
    this.#crowded = isCrowd(this.actors.values());
    for (const cue of frame.cues) this.#playCue(cue, now);
    for (const event of frame.events) this.#showText(event, now);
  }

  advance(ms: number): void {
    for (const [id, actor] of this.actors) {
      actor.advance(ms);
      if (actor.gone && actor.presence === 0) this.actors.delete(id);
    }
  }

  #createActor(view: VisibleEntity): Actor {
    return view.kind === 'structure' || view.kind === 'fitting'
      ? new CastleActor(view, groundUnder({ world: this.#world, features: this.#features }, view))
      : new SpriteActor(view, view.id === this.#world.me.value.id ? this.#ownTrack : undefined);
  }

  #playCue(cue: Cue, now: number): void {
    const source = this.actors.get(cue.source);
    const target = cue.target === null ? source : this.actors.get(cue.target);
    if (cue.type === 'damage' || cue.type === 'heal') {
      if (target) this.#showAmount(cue, target, now);
    } else if (source && cue.type === 'emote') {
      source.gesture(cue.emote, EMOTE_SECONDS);
    } else if (source && cue.type === 'level-up') {
      source.gesture('cheer', EMOTE_SECONDS);
      this.effects.play(EFFECTS['level-up'], source, source, now, true);
    } else if (source && cue.type === 'strike') {
      source.gesture('attack', FIGURE_ANIMATIONS.attack.seconds);
      const concernsPlayer = [cue.source, cue.target].includes(this.#world.me.value.id);
      this.effects.play(EFFECTS[cue.visual], source, target ?? source, now, concernsPlayer);
    }
  }

  /** The player's own fights get large numbers and what befalls the party small ones. A crowd's would bury them. */
  #showAmount(cue: Extract<Cue, { amount: number }>, target: Actor, now: number): void {
    const { me, self, members, entities } = this.#world;
    const { id } = me.value;
    const source = entities.get(cue.source);
    const own = cue.target === id || cue.source === id || (source?.kind === 'pet' && source.owner === id);
    const onFriend = cue.target === id || members.value.has(cue.target);
    const amount = Math.round(cue.amount);
    if (amount === 0 || !(own || (onFriend && !self.value.party?.raid))) return;
    const size = own ? 'number' : 'name';
    const change = cue.type === 'heal' ? amount : -amount;
    const colour = cue.type === 'heal' ? '#a8f088' : onFriend ? '#ff7868' : '#ffd860';
    const font = own && cue.type === 'damage' && cue.critical ? 'critical' : size;
    if (!this.#crowded) this.floatingText.float(target, changeText(change), font, colour, now);
    // In a crowd, a spell that hits twenty shows only on the target, and quick blows add up.
    else if (onFriend || cue.target === me.value.target) this.floatingText.tally(target, change, size, colour, now);
  }

  #showText(event: GameEvent, now: number): void {
    if (event.type === 'CHAT' && (event.channel === 'say' || event.channel === 'party')) {
      const speaker = this.#actorNamed(event.actor);
      if (speaker) this.floatingText.say(speaker, event.text, event.channel, now);
    } else if ((event.type === 'KILL' || event.type === 'SHARED_KILL') && event.experience > 0) {
      const player = event.actor === this.#world.me.value.name && this.#actorNamed(event.actor);
      if (player) this.floatingText.float(player, TEXT.events.experience(event.experience), 'sign', '#d8b0ff', now);
    }
  }

  #actorNamed(name: string): Actor | undefined {
    const character = this.#world.characterNamed(name);
    return character && this.actors.get(character.id);
  }
}
