import type { Point } from '../../../../src/kernel/geometry.ts';
import { TILE_WIDTH } from '../../../art/projection.ts';
import type { LocalMapExtras } from '../../feature.ts';
import type { Game } from '../../game.ts';
import type { Destination } from '../../map/map-window.tsx';
import { type MapProjection, toCanvas } from '../../map/projection.ts';
import { drawToken } from '../../scene/labels/tokens.ts';
import type { World } from '../../world/world.ts';
import { journalOf } from './journal.ts';
import { leadToMark } from './leads.ts';
import { isHunt, type Mark, marksOf } from './marks.ts';
import { npcName, siteName, spoken } from './names.ts';
import { QUEST_TEXT } from './text.ts';
import { SITE_COLOUR, TOKENS } from './tokens.ts';

const SCALE = 0.62;
/** From a token's foot to the middle of its sign, before scaling. */
const SIGN_HEIGHT = 21;
/** How far inside a round map's edge a distant mark is shown, in pixels. */
const RIM = 11;
const HUNTING_TILES = 8;

/** A receiver who is only waiting is no place to go. */
function shownMarks(world: World): Mark[] {
  return marksOf(world).filter(({ token }) => token !== TOKENS.awaited);
}

function drawHuntingGround(pen: CanvasRenderingContext2D, { scale }: MapProjection, { x, y }: Point): void {
  const radius = (HUNTING_TILES * TILE_WIDTH * scale) / Math.SQRT2;
  pen.beginPath();
  pen.ellipse(x, y, radius, radius / 2, 0, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: `${SITE_COLOUR}44`, strokeStyle: SITE_COLOUR, lineWidth: 1.2 }).fill();
  pen.stroke();
}

/** The minimap keeps what the tracker leads to on its rim, so that it shows the direction. */
export function drawQuestMarks(pen: CanvasRenderingContext2D, projection: MapProjection, world: World): void {
  const { tracked, outlook } = journalOf(world);
  const followed = tracked.value?.quest ?? outlook.value.next;
  const middle = { x: projection.width / 2, y: projection.height / 2 };
  for (const { quest, at, npc, token } of shownMarks(world).toReversed()) {
    const { x, y } = toCanvas(projection, at);
    if (npc === null && isHunt(quest)) drawHuntingGround(pen, projection, { x, y });
    const [across, down] = [x - middle.x, y - SIGN_HEIGHT * SCALE - middle.y];
    const pull = projection.round && quest === followed ? Math.min(1, (middle.x - RIM) / Math.hypot(across, down)) : 1;
    pen.save();
    pen.translate(middle.x + across * pull, middle.y + down * pull + SIGN_HEIGHT * SCALE);
    pen.scale(SCALE, SCALE);
    drawToken(pen, token);
    pen.restore();
  }
}

export function questDestinations(game: Game): LocalMapExtras | null {
  const { world } = game;
  const marks = shownMarks(world);
  if (marks.length === 0) return null;
  const destinations = marks.map(
    (mark): Destination => ({
      at: mark.at,
      name: mark.npc === null ? siteName(world, mark.at) : npcName(world, mark.npc),
      note: spoken(mark.quest.title),
      colour: mark.token.colour,
      go: leadToMark(game, mark).act,
    }),
  );
  return { destinations, marks: [], legend: QUEST_TEXT.legend };
}
