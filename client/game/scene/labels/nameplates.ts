import type { Codex } from '../../../../src/content/content.ts';
import { distance, type Point } from '../../../../src/kernel/geometry.ts';
import { tileToPixel } from '../../../art/projection.ts';
import type { Side } from '../../world/appearance.ts';
import { SIDE_COLOURS, SIDE_NUMERALS } from '../../world/appearance.ts';
import type { TravelPoint } from '../../world/travel-points.ts';
import type { VisibleEntity } from '../../world/world.ts';
import type { Actor } from '../actors/actor.ts';
import type { Camera } from '../camera.ts';
import { type Box, boxOf, overlap } from '../drawing/box.ts';
import type { Layer, Picture } from '../drawing/layer.ts';
import { approach, shifted } from '../drawing/maths.ts';
import { isCrowd } from './crowd.ts';
import { type Nameplate, nameplateOf, type Viewer } from './nameplate-of.ts';
import type { TextCache } from './text-cache.ts';

const FADE_MS = 250;
/** In a crowd, only this many strangers keep their names, and nobody their guild's. */
const NAMED_IN_A_CROWD = 4;
/** The heights of a nameplate's rows, in pixels. */
const ROWS = { slight: 5, plain: 6, great: 14, note: 12, name: 14 };
const BADGE_WIDTH = 13;
const BADGE_ROOM = { width: 36, height: 20 };
/** How high above its stop a travel point's sign hangs, in pixels. */
const SIGN_HEIGHTS: Record<TravelPoint['kind'], number> = { portal: 118, ferry: 104, taxi: 136 };

interface PlacedNameplate {
  actor: Actor;
  nameplate: Nameplate;
  at: Point;
}

function isDead(view: VisibleEntity): boolean {
  return 'life' in view && view.life !== 'alive';
}

function keepsName(me: Viewer, view: VisibleEntity): boolean {
  return me.members.has(view.id) || me.flagsOf(view).important === true;
}

function assails(view: VisibleEntity, me: Viewer): boolean {
  return 'target' in view && view.hostile && view.fighting && view.target === me.id;
}

/** Less comes first. */
function precedence(me: Viewer, { view, nameplateAlpha }: Actor): number {
  const isLandmark = view.kind === 'structure';
  const serves = view.kind === 'npc' || view.kind === 'fitting';
  const lead = isLandmark ? 200 : keepsName(me, view) ? 150 : assails(view, me) ? 100 : serves ? 50 : 0;
  return distance(me, view) - lead - nameplateAlpha * 4;
}

/** Where its lower edge must be to lie above whatever it would overlap. */
function clearOf(taken: readonly Box[], box: Box): number {
  return Math.min(box.y + box.height, ...taken.filter((other) => overlap(box, other)).map(({ y }) => y));
}

/** Names, health bars and signs, at the same size whatever the zoom. */
export class Nameplates {
  readonly #layer: Layer;
  readonly #textCache: TextCache;
  readonly #camera: Camera;

  constructor(layer: Layer, textCache: TextCache, camera: Camera) {
    this.#layer = layer;
    this.#textCache = textCache;
    this.#camera = camera;
  }

  /** Where nameplates would overlap, the one that matters more or is nearer is shown. */
  drawNames(codex: Codex, actors: Actor[], me: Viewer, noticed: ReadonlySet<number>, ms: number): void {
    const crowded = isCrowd(actors);
    const placed = actors
      .map((actor) => ({ actor, rank: noticed.has(actor.view.id) ? -1000 : precedence(me, actor) }))
      .sort((a, b) => a.rank - b.rank)
      .flatMap(({ actor }): PlacedNameplate[] => {
        const isNoticed = noticed.has(actor.view.id);
        const nameplate = nameplateOf(codex, actor.view, me, isNoticed);
        const at = this.#camera.toScreen(actor.head);
        return nameplate
          ? [
              {
                actor,
                at,
                nameplate:
                  crowded && !isNoticed && actor.view.kind === 'character' ? { ...nameplate, note: null } : nameplate,
              },
            ]
          : [];
      });
    const taken: Box[] = [];
    const claim = (box: Box, insists: boolean): boolean => {
      const hasRoom = insists || !taken.some((other) => overlap(box, other));
      if (hasRoom) taken.push(box);
      return hasRoom;
    };
    const fade = (alpha: number, shown: boolean): number => approach(alpha, Number(shown), ms / FADE_MS);

    let namesLeft = crowded ? NAMED_IN_A_CROWD : Number.POSITIVE_INFINITY;
    for (const { actor, nameplate, at } of placed) {
      const { view } = actor;
      if (view.kind === 'structure') at.y = clearOf(taken, this.#boxOf(nameplate, at));
      const insists = noticed.has(view.id) || view.kind === 'structure' || nameplate.token?.stands === 'above';
      const isStranger = view.kind === 'character' && !insists && !keepsName(me, view);
      const isPassedOver = isStranger && (namesLeft === 0 || (crowded && isDead(view)));
      const shown = !isPassedOver && claim(this.#boxOf(nameplate, at), insists);
      if (shown && isStranger) namesLeft--;
      actor.nameplateAlpha = fade(actor.nameplateAlpha, shown);
    }
    for (const each of placed) {
      const { actor, nameplate, at } = each;
      const box = { x: at.x - BADGE_ROOM.width / 2, y: at.y - BADGE_ROOM.height / 2, ...BADGE_ROOM };
      const wantsBadge = Boolean(nameplate.side) && actor.nameplateAlpha < 1 && !isDead(actor.view);
      actor.badgeAlpha = fade(actor.badgeAlpha, wantsBadge && claim(box, false));
      if (actor.badgeAlpha > 0) this.#drawSlight(each);
    }
    for (const each of placed.reverse()) if (each.actor.nameplateAlpha > 0) this.#drawFull(each);
  }

  /** Returns where on the screen a click means the travel point. */
  drawSign(travelPoint: TravelPoint, [title, note]: [string, string], hovered: boolean): Box {
    const foot = this.#camera.toScreen(tileToPixel(travelPoint.x, travelPoint.y));
    const top = shifted(foot, 0, -Math.round(SIGN_HEIGHTS[travelPoint.kind] * this.#camera.zoom));

    const text = this.#textCache.text(title, 'sign', hovered ? '#ffffff' : '#f3e3b8');
    this.#layer.draw(text, top.x, top.y);
    if (note) this.#layer.draw(this.#textCache.text(note, 'note', '#d8d2c4'), top.x, top.y + 11);
    const sign = boxOf(text, top.x, top.y);
    if (travelPoint.kind === 'ferry') return { ...sign, height: sign.height + 12 };
    return { x: foot.x - 44, y: sign.y, width: 88, height: foot.y + 14 - sign.y };
  }

  #badge(side: Side): Picture {
    return this.#textCache.badge(SIDE_NUMERALS[side], SIDE_COLOURS[side]);
  }

  #boxOf({ name, colour, bar, note, side, token }: Nameplate, at: Point): Box {
    const badge = side || token?.stands === 'before' ? BADGE_WIDTH : 0;
    const text = this.#textCache.text(name, 'name', colour).texture.width + badge;
    const width = Math.max(text, note ? this.#textCache.text(note, 'note', colour).texture.width : 0);
    const height = ROWS.name + (note ? ROWS.note : 0) + (bar ? ROWS[bar.size] : 0);
    return { x: at.x - width / 2, y: at.y - height, width, height };
  }

  #drawSlight({ actor, nameplate: { side, bar }, at }: PlacedNameplate): void {
    if (!side) return;
    const alpha = actor.presence * actor.badgeAlpha;
    const wound = bar && bar.share < 1 && this.#textCache.bar(bar.share, bar.colour, 'slight');
    if (wound) this.#layer.draw(wound, at.x + 6, at.y + 4, { alpha });
    this.#layer.draw(this.#badge(side), at.x - (wound ? 10 : 0), at.y + 8, { alpha });
  }

  #drawFull({ actor, nameplate: { name, colour, bar, note, side, token }, at }: PlacedNameplate): void {
    const draw = (picture: Picture, x: number, up: number): void =>
      this.#layer.draw(picture, at.x + x, at.y - up, { alpha: actor.presence * actor.nameplateAlpha });
    const noteRow = bar ? ROWS[bar.size] : 0;
    const nameRow = noteRow + (note ? ROWS.note : 0);
    if (bar) draw(this.#textCache.bar(bar.share, bar.colour, bar.size), 0, 0);
    if (bar?.caption) draw(this.#textCache.text(bar.caption, 'note', '#ffffff'), 0, 1);
    if (note) draw(this.#textCache.text(note, 'note', colour), 0, noteRow);
    const text = this.#textCache.text(name, 'name', colour);
    draw(text, side || token?.stands === 'before' ? Math.floor(BADGE_WIDTH / 2) : 0, nameRow);
    if (side) draw(this.#badge(side), text.x + 1, nameRow + 1);
    if (token?.stands === 'before') draw(this.#textCache.token(token), text.x, nameRow);
    if (token?.stands === 'above') draw(this.#textCache.token(token), 0, nameRow + ROWS.name);
  }
}
