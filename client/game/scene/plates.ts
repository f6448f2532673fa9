import type { Codex } from '../../../src/content/content.ts';
import { distance, type Point } from '../../../src/kernel/geometry.ts';
import type { BattleOrder, Side } from '../../../src/protocol/siege.ts';
import { tileToPixel } from '../../art/projection.ts';
import { SIEGE_TEXT } from '../siege-text.ts';
import { SIDE_COLOURS, SIDE_NUMERALS } from '../world/appearance.ts';
import { type Station, signOf } from '../world/stations.ts';
import type { Solid } from '../world/world.ts';
import type { Actor } from './actor.ts';
import { approach, shifted } from './brush.ts';
import type { Camera } from './camera.ts';
import type { Layer, Picture } from './layer.ts';
import type { Lettering } from './lettering.ts';
import { type Box, boxOf, overlap } from './paint.ts';
import { type Plate, plateOf, type Viewer } from './plate-of.ts';

const FADE_MS = 250;
/** In a battle of more than `fighters`, only `named` strangers keep their names, and none their guild's. */
const THRONG = { fighters: 30, named: 8 };
/** The heights of a plate's rows, and of the flag that marks an order, in pixels. */
const ROWS = { slight: 5, plain: 6, great: 14, guild: 10, name: 14 };
const FLAG_HEIGHT = 154;
const BADGE_WIDTH = 13;
/** How high above its stop a station's sign hangs, in pixels. */
const SIGN_HEIGHTS: Record<Station['kind'], number> = { portal: 118, ferry: 104, taxi: 136 };

interface Hung {
  plate: Plate;
  at: Point;
  presence: number;
  /** How far it has faded in. What is missing is made up by a badge and a slight bar. */
  fullness: number;
}

function concerns(me: Viewer, view: Solid): boolean {
  return me.members.has(view.id) || ('target' in view && view.hostile && view.fighting && view.target === me.id);
}

/** Less comes first. */
function precedence(me: Viewer, { view, plateAlpha }: Actor): number {
  const isLandmark = view.kind === 'structure';
  const serves = view.kind === 'npc' || view.kind === 'fitting';
  return distance(me, view) - (isLandmark ? 200 : concerns(me, view) ? 100 : serves ? 50 : 0) - plateAlpha * 4;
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
    const ranked = actors
      .map((actor) => ({ actor, rank: noticed.has(actor.view.id) ? -1000 : precedence(me, actor) }))
      .sort((a, b) => a.rank - b.rank);
    const thronged = actors.filter(({ view }) => view.kind === 'character' && view.side).length > THRONG.fighters;
    let namesLeft = thronged ? THRONG.named : Number.POSITIVE_INFINITY;
    const taken: Box[] = [];
    const hung: Hung[] = [];
    for (const { actor } of ranked) {
      const { view } = actor;
      const isNoticed = noticed.has(view.id);
      const whole = plateOf(codex, view, me, isNoticed);
      if (!whole) continue;
      const plate = thronged && !isNoticed ? { ...whole, guild: null } : whole;
      const at = this.#camera.toScreen(actor.head);
      const isStranger = view.kind === 'character' && !isNoticed && !concerns(me, view);
      const isPassedOver = isStranger && (namesLeft === 0 || (thronged && view.life !== 'alive'));
      const box = isPassedOver ? null : this.#boxOf(plate, at);
      const hasRoom = box && (isNoticed || view.kind === 'structure' || !taken.some((other) => overlap(box, other)));
      if (hasRoom) taken.push(box);
      if (hasRoom && isStranger) namesLeft--;
      actor.plateAlpha = approach(actor.plateAlpha, hasRoom ? 1 : 0, ms / FADE_MS);
      const isFallen = view.kind === 'character' && view.life !== 'alive';
      hung.push({
        plate: isFallen ? { ...plate, side: null } : plate,
        at,
        presence: actor.presence,
        fullness: actor.plateAlpha,
      });
    }
    for (const each of hung) if (each.fullness < 1) this.#drawSlight(each);
    for (const each of hung.reverse()) if (each.fullness > 0) this.#drawFull(each);
  }

  drawOrder({ x, y, by, order }: BattleOrder): void {
    const top = this.#camera.toScreen(shifted(tileToPixel(x, y), 0, -FLAG_HEIGHT));
    this.#layer.draw(this.#lettering.words(SIEGE_TEXT.orders[order], 'sign', '#f3e3b8'), top.x, top.y - ROWS.guild);
    this.#layer.draw(this.#lettering.words(by, 'note', '#d8d2c4'), top.x, top.y);
  }

  /** Returns where on the screen a click means the station. */
  drawSign(station: Station, hovered: boolean): Box {
    const foot = this.#camera.toScreen(tileToPixel(station.x, station.y));
    const top = shifted(foot, 0, -Math.round(SIGN_HEIGHTS[station.kind] * this.#camera.zoom));
    const [title, note] = signOf(station);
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

  #boxOf({ name, colour, bar, guild, side }: Plate, at: Point): Box {
    const words = this.#lettering.words(name, 'name', colour).texture.width + (side ? BADGE_WIDTH : 0);
    const width = Math.max(words, guild ? this.#lettering.words(`‹${guild}›`, 'note', colour).texture.width : 0);
    const height = ROWS.name + (guild ? ROWS.guild : 0) + (bar ? ROWS[bar.size] : 0);
    return { x: at.x - width / 2, y: at.y - height, width, height };
  }

  #drawSlight({ plate: { side, bar }, at, presence, fullness }: Hung): void {
    if (!side) return;
    const alpha = presence * (1 - fullness);
    const wound = bar && bar.share < 1 && this.#lettering.bar(bar.share, bar.colour, 'slight');
    if (wound) this.#layer.draw(wound, at.x + 6, at.y + 4, { alpha });
    this.#layer.draw(this.#badge(side), at.x - (wound ? 10 : 0), at.y + 8, { alpha });
  }

  #drawFull({ plate: { name, colour, bar, guild, side }, at, presence, fullness }: Hung): void {
    const draw = (picture: Picture, x: number, up: number): void =>
      this.#layer.draw(picture, at.x + x, at.y - up, { alpha: presence * fullness });
    const guildRow = bar ? ROWS[bar.size] : 0;
    const nameRow = guildRow + (guild ? ROWS.guild : 0);
    if (bar) draw(this.#lettering.bar(bar.share, bar.colour, bar.size), 0, 0);
    if (bar?.caption) draw(this.#lettering.words(bar.caption, 'note', '#ffffff'), 0, 1);
    if (guild) draw(this.#lettering.words(`‹${guild}›`, 'note', colour), 0, guildRow);
    const words = this.#lettering.words(name, 'name', colour);
    draw(words, side ? Math.floor(BADGE_WIDTH / 2) : 0, nameRow);
    if (side) draw(this.#badge(side), words.x + 1, nameRow + 1);
  }
}
