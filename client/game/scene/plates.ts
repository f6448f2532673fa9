import { type Codex, entryOf } from '../../../src/content/content.ts';
import { distance, type Point, within } from '../../../src/kernel/geometry.ts';
import type { CharacterView } from '../../../src/protocol/views.ts';
import { tileToPixel } from '../../art/projection.ts';
import { SOCIAL_TEXT } from '../social-text.ts';
import { TEXT } from '../text.ts';
import { dangerColour, lightened, nameOf, PARTY_COLOUR } from '../world/appearance.ts';
import { type Station, signOf } from '../world/stations.ts';
import { isFighter, type Solid } from '../world/world.ts';
import type { Actor } from './actor.ts';
import { approach, shifted } from './brush.ts';
import type { Camera } from './camera.ts';
import type { Layer } from './layer.ts';
import type { Lettering } from './lettering.ts';
import { type Box, boxOf, overlap } from './paint.ts';

const FADE_MS = 250;
/** An ordinary monster at rest is named only from this near. */
const MONSTER_NAME_TILES = 8;
const BAR_ROOM = 6;
/** How high above its stop a station's sign hangs, in pixels. */
const SIGN_HEIGHTS: Record<Station['kind'], number> = { portal: 118, ferry: 104, taxi: 136 };

type Viewer = CharacterView & { profession: string; members: ReadonlySet<number>; duelling: number | null };

interface Plate {
  name: string;
  colour: string;
  bar: { share: number; colour: string } | null;
}

/** `noticed` is the player, their target or what they point at. Others show less. */
function plateOf(codex: Codex, view: Solid, me: Viewer, noticed: boolean): Plate | null {
  const name = nameOf(codex, view);
  if (view.kind === 'ferry') return null;
  if (!isFighter(view)) {
    const serves =
      view.kind === 'npc'
        ? entryOf(codex.npcs, view.npc).vendor
        : entryOf(codex.resources, view.resource).profession === me.profession;
    return noticed || serves ? { name, colour: '#c8f0a0', bar: null } : null;
  }
  const share = view.health / view.maxHealth;
  const atEase = !noticed && !view.fighting && share === 1;
  const bar = (colour: string): Plate['bar'] => (view.life === 'alive' ? { share, colour } : null);
  if (view.kind === 'character') {
    const { colour } = entryOf(codex.factions, view.faction);
    const title = view.afk ? SOCIAL_TEXT.party.withAfk(name) : name;
    if (view.id === me.id) return { name: title, colour: '#ffffff', bar: bar('#58b548') };
    if (view.id === me.duelling) return { name: title, colour: '#ff7868', bar: bar('#c8423b') };
    if (me.members.has(view.id)) return { name: title, colour: PARTY_COLOUR, bar: bar('#58b548') };
    return { name: title, colour: lightened(colour, 0.62), bar: atEase ? null : bar(lightened(colour, 0.1)) };
  }
  if (view.kind === 'pet') return noticed ? { name, colour: '#d8d2c4', bar: bar('#58b548') } : null;
  const { behaviour, rank } = entryOf(codex.monsters, view.monster);
  const standsOut = behaviour !== 'dummy' && (!atEase || rank !== 'normal' || within(me, view, MONSTER_NAME_TILES));
  if (view.life !== 'alive' || !(noticed || standsOut)) return null;
  const colour = dangerColour(me.level, view.level);
  return { name: TEXT.hud.withLevel(name, view.level), colour, bar: atEase ? null : bar('#e0a030') };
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
    const rank = ({ view, plateAlpha }: Actor): number =>
      noticed.has(view.id)
        ? -1000
        : distance(me, view) - (me.members.has(view.id) ? 100 : view.kind === 'npc' ? 50 : 0) - plateAlpha * 4;
    const taken: Box[] = [];
    const shown: { plate: Plate; at: Point; alpha: number }[] = [];
    for (const actor of actors.toSorted((a, b) => rank(a) - rank(b))) {
      const isNoticed = noticed.has(actor.view.id);
      const plate = plateOf(codex, actor.view, me, isNoticed);
      if (!plate) continue;
      const at = this.#camera.toScreen(actor.head);
      const box = boxOf(this.#lettering.words(plate.name, 'name', plate.colour), at.x, at.y);
      const hasRoom = isNoticed || !taken.some((other) => overlap(box, other));
      if (hasRoom) taken.push(box);
      actor.plateAlpha = approach(actor.plateAlpha, hasRoom ? 1 : 0, ms / FADE_MS);
      shown.unshift({ plate, at, alpha: actor.plateAlpha * actor.presence });
    }
    for (const { plate, at, alpha } of shown) {
      const { name, colour, bar } = plate;
      if (bar) this.#layer.draw(this.#lettering.bar(bar.share, bar.colour), at.x, at.y, { alpha });
      this.#layer.draw(this.#lettering.words(name, 'name', colour), at.x, at.y - (bar ? BAR_ROOM : 0), { alpha });
    }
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
}
