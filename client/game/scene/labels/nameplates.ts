import type { Codex } from '../../../../src/content/content.ts';
import { distance, type Point } from '../../../../src/kernel/geometry.ts';
import { tileToPixel } from '../../../art/projection.ts';
import type { Side } from '../../world/appearance.ts';
import { SIDE_COLOURS, SIDE_NUMERALS } from '../../world/appearance.ts';
import type { Station } from '../../world/travel-points.ts';
import type { Solid } from '../../world/world.ts';
import type { Actor } from '../actors/actor.ts';
import type { Camera } from '../camera.ts';
import { approach, shifted } from '../drawing/brush.ts';
import type { Layer, Picture } from '../drawing/layer.ts';
import { type Box, boxOf, overlap } from '../drawing/paint.ts';
import { type Plate, plateOf, type Viewer } from './nameplate-of.ts';
import type { Lettering } from './text-cache.ts';

const FADE_MS = 250;
/** In a battle of more than `fighters`, only `named` strangers keep their names, and none their guild's. */
const THRONG = { fighters: 30, named: 8 };
/** The heights of a plate's rows, in pixels. */
const ROWS = { slight: 5, plain: 6, great: 14, guild: 12, name: 14 };
const BADGE_WIDTH = 13;
const BADGE_ROOM = { width: 36, height: 20 };
/** How high above its stop a station's sign hangs, in pixels. */
const SIGN_HEIGHTS: Record<Station['kind'], number> = { portal: 118, ferry: 104, taxi: 136 };

interface Hung {
  actor: Actor;
  plate: Plate;
  at: Point;
}

function isDead(view: Solid): boolean {
  return 'life' in view && view.life !== 'alive';
}

function concerns(me: Viewer, view: Solid): boolean {
  const assails = 'target' in view && view.hostile && view.fighting && view.target === me.id;
  return assails || me.members.has(view.id) || me.flagsOf(view).important === true;
}

/** Less comes first. */
function precedence(me: Viewer, { view, plateAlpha }: Actor): number {
  const isLandmark = view.kind === 'structure';
  const serves = view.kind === 'npc' || view.kind === 'fitting';
  return distance(me, view) - (isLandmark ? 200 : concerns(me, view) ? 100 : serves ? 50 : 0) - plateAlpha * 4;
}

/** Where its lower edge must be to lie above whatever it would overlap. */
function clearOf(taken: readonly Box[], box: Box): number {
  return Math.min(box.y + box.height, ...taken.filter((other) => overlap(box, other)).map(({ y }) => y));
}

/** Names, health bars and signs, at the same size whatever the zoom. */
export class Plates {
  readonly #layer: Layer;
  readonly #lettering: Lettering;
  readonly #camera: Camera;

  constructor(layer: Layer, lettering: Lettering, camera: Camera) {
    this.#layer = layer;
    this.#lettering = lettering;
    this.#camera = camera;
  }

  /** Where plates would overlap, the one that matters more or is nearer is shown. */
  drawNames(codex: Codex, actors: Actor[], me: Viewer, noticed: ReadonlySet<number>, ms: number): void {
    const thronged = actors.filter(({ view }) => view.kind === 'character' && view.side).length > THRONG.fighters;
    const hung = actors
      .map((actor) => ({ actor, rank: noticed.has(actor.view.id) ? -1000 : precedence(me, actor) }))
      .sort((a, b) => a.rank - b.rank)
      .flatMap(({ actor }): Hung[] => {
        const isNoticed = noticed.has(actor.view.id);
        const plate = plateOf(codex, actor.view, me, isNoticed);
        const at = this.#camera.toScreen(actor.head);
        return plate ? [{ actor, at, plate: thronged && !isNoticed ? { ...plate, guild: null } : plate }] : [];
      });
    const taken: Box[] = [];
    const claim = (box: Box, insists: boolean): boolean => {
      const hasRoom = insists || !taken.some((other) => overlap(box, other));
      if (hasRoom) taken.push(box);
      return hasRoom;
    };
    const fade = (alpha: number, shown: boolean): number => approach(alpha, Number(shown), ms / FADE_MS);

    let namesLeft = thronged ? THRONG.named : Number.POSITIVE_INFINITY;
    for (const { actor, plate, at } of hung) {
      const { view } = actor;
      if (view.kind === 'structure') at.y = clearOf(taken, this.#boxOf(plate, at));
      const insists = noticed.has(view.id) || view.kind === 'structure' || plate.token === 'reward';
      const isStranger = view.kind === 'character' && !insists && !concerns(me, view);
      const isPassedOver = isStranger && (namesLeft === 0 || (thronged && isDead(view)));
      const shown = !isPassedOver && claim(this.#boxOf(plate, at), insists);
      if (shown && isStranger) namesLeft--;
      actor.plateAlpha = fade(actor.plateAlpha, shown);
    }
    for (const each of hung) {
      const { actor, plate, at } = each;
      const box = { x: at.x - BADGE_ROOM.width / 2, y: at.y - BADGE_ROOM.height / 2, ...BADGE_ROOM };
      const wantsBadge = Boolean(plate.side) && actor.plateAlpha < 1 && !isDead(actor.view);
      actor.badgeAlpha = fade(actor.badgeAlpha, wantsBadge && claim(box, false));
      if (actor.badgeAlpha > 0) this.#drawSlight(each);
    }
    for (const each of hung.reverse()) if (each.actor.plateAlpha > 0) this.#drawFull(each);
  }

  /** Returns where on the screen a click means the station. */
  drawSign(station: Station, [title, note]: [string, string], hovered: boolean): Box {
    const foot = this.#camera.toScreen(tileToPixel(station.x, station.y));
    const top = shifted(foot, 0, -Math.round(SIGN_HEIGHTS[station.kind] * this.#camera.zoom));

    const words = this.#lettering.words(title, 'sign', hovered ? '#ffffff' : '#f3e3b8');
    this.#layer.draw(words, top.x, top.y);
    if (note) this.#layer.draw(this.#lettering.words(note, 'note', '#d8d2c4'), top.x, top.y + 11);
    const sign = boxOf(words, top.x, top.y);
    if (station.kind === 'ferry') return { ...sign, height: sign.height + 12 };
    return { x: foot.x - 44, y: sign.y, width: 88, height: foot.y + 14 - sign.y };
  }

  #badge(side: Side): Picture {
    return this.#lettering.badge(SIDE_NUMERALS[side], SIDE_COLOURS[side]);
  }

  #boxOf({ name, colour, bar, guild, side, token }: Plate, at: Point): Box {
    const badge = side || token === 'wanted' ? BADGE_WIDTH : 0;
    const words = this.#lettering.words(name, 'name', colour).texture.width + badge;
    const width = Math.max(words, guild ? this.#lettering.words(`‹${guild}›`, 'note', colour).texture.width : 0);
    const height = ROWS.name + (guild ? ROWS.guild : 0) + (bar ? ROWS[bar.size] : 0);
    return { x: at.x - width / 2, y: at.y - height, width, height };
  }

  #drawSlight({ actor, plate: { side, bar }, at }: Hung): void {
    if (!side) return;
    const alpha = actor.presence * actor.badgeAlpha;
    const wound = bar && bar.share < 1 && this.#lettering.bar(bar.share, bar.colour, 'slight');
    if (wound) this.#layer.draw(wound, at.x + 6, at.y + 4, { alpha });
    this.#layer.draw(this.#badge(side), at.x - (wound ? 10 : 0), at.y + 8, { alpha });
  }

  #drawFull({ actor, plate: { name, colour, bar, guild, side, token }, at }: Hung): void {
    const draw = (picture: Picture, x: number, up: number): void =>
      this.#layer.draw(picture, at.x + x, at.y - up, { alpha: actor.presence * actor.plateAlpha });
    const guildRow = bar ? ROWS[bar.size] : 0;
    const nameRow = guildRow + (guild ? ROWS.guild : 0);
    if (bar) draw(this.#lettering.bar(bar.share, bar.colour, bar.size), 0, 0);
    if (bar?.caption) draw(this.#lettering.words(bar.caption, 'note', '#ffffff'), 0, 1);
    if (guild) draw(this.#lettering.words(`‹${guild}›`, 'note', colour), 0, guildRow);
    const words = this.#lettering.words(name, 'name', colour);
    draw(words, side || token === 'wanted' ? Math.floor(BADGE_WIDTH / 2) : 0, nameRow);
    if (side) draw(this.#badge(side), words.x + 1, nameRow + 1);
    if (token === 'wanted') draw(this.#lettering.token(token), words.x, nameRow);
    if (token === 'reward') draw(this.#lettering.token(token), 0, nameRow + ROWS.name);
  }
}
