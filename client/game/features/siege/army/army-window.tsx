import './army.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Siege } from '../../../../../src/content/schema/siege.ts';
import type { ArmyView, BattleOrder } from '../../../../../src/features/siege/protocol/army.ts';
import type { CastleView } from '../../../../../src/features/siege/protocol/views.ts';
import { clamp, nearest, type Point, within } from '../../../../../src/kernel/geometry.ts';
import type { Game } from '../../../game.ts';
import { drawMap, useMapPicture } from '../../../map/draw-map.ts';
import { type MapProjection, toCanvas } from '../../../map/projection.ts';
import { Window } from '../../../widgets/window.tsx';
import { drawSelection, SQUAD_PIXELS, squadMarksIn } from '../map/army-layer.ts';
import { FieldCanvas } from '../map/field-canvas.tsx';
import { fieldOf, surroundingsOf } from '../map/framing.ts';
import { ARMY_TEXT, SIEGE_TEXT } from '../text/text.ts';
import { OrderBar } from './order-bar.tsx';
import { PlanPicker } from './plan-picker.tsx';
import { SquadList } from './squad-list.tsx';
import { ownTaskOf, taskOf } from './tasks.ts';
import { Truces } from './truces.tsx';

interface Props {
  game: Game;
  rules: Siege;
  castle: CastleView;
  army: ArmyView;
}

/** The map and the list of squads, on either of which a squad is selected. */
function Squads({ game, rules, castle, army }: Props): JSX.Element {
  const { world, baker, commands, movement } = game;
  const [chosen, setChosen] = useState<number | null>(null);
  const [picked, setPicked] = useState<BattleOrder['order'] | null>(null);
  /** The middle of the map while it is zoomed in. It stays put, so that a click lands where it was aimed. */
  const [focus, setFocus] = useState<Point | null>(null);
  const picture = useMapPicture(baker, world.map.value);
  const squad = army.squads.find(({ number }) => number === chosen);
  const selected = squad?.number ?? null;
  const order = army.commands ? picked : null;
  const send = (given: BattleOrder['order'] | null, { x, y }: Point): void => {
    const { width, height } = world.map.value;
    const at = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
    void commands.send({ type: 'siege-order', order: given, ...at, ...(squad && { squad: squad.number }) });
    setPicked(null);
  };
  const point = (tile: Point, projection: MapProjection): void => {
    const pixel = toCanvas(projection, tile);
    const mark = nearest(pixel, squadMarksIn(projection, world));
    if (order) send(order, tile);
    else setChosen(mark && within(mark, pixel, SQUAD_PIXELS) ? mark.squad.number : null);
  };
  const draw = (canvas: HTMLCanvasElement, projection: MapProjection): void => {
    drawMap(canvas, projection, game, picture, movement.marker.value);
    const pen = canvas.getContext('2d');
    const mark = squadMarksIn(projection, world).find((each) => each.squad.number === selected);
    if (pen && mark) drawSelection(pen, mark);
  };
  const zoom = (): void =>
    setFocus(focus ? null : ((squad ? taskOf(squad, castle.order) : ownTaskOf(castle)) ?? world.me.value));
  const hint = order ? ARMY_TEXT.point(selected, SIEGE_TEXT.orders[order]) : ARMY_TEXT.howToOrder;
  return (
    <div>
      {army.commands && (
        <OrderBar
          squad={selected}
          hasOrder={(squad ? [squad] : [castle, ...army.squads]).some((each) => each.order)}
          picked={order}
          onPick={setPicked}
          onLift={() => send(null, { x: 0, y: 0 })}
        />
      )}
      <div class="map-canvas">
        <FieldCanvas
          label={ARMY_TEXT.map}
          field={focus ? surroundingsOf(focus) : fieldOf(rules)}
          draw={draw}
          onPoint={point}
        />
        <button type="button" class="zoom" onClick={zoom}>
          {focus ? ARMY_TEXT.zoomOut : ARMY_TEXT.zoomIn}
        </button>
      </div>
      {army.commands && <p class={order ? 'good' : 'dim'}>{hint}</p>}
      <SquadList rules={rules} army={army} sidesOrder={castle.order} selected={selected} onSelect={setChosen} />
      {army.own && <p>{ARMY_TEXT.members(army.own.members)}</p>}
      <small>{ARMY_TEXT.legend}</small>
    </div>
  );
}

/** One's side in the battle. A commander also chooses its plan here, gives orders and makes truces. */
export function ArmyWindow({ onClose, ...game }: Game & { onClose: () => void }): JSX.Element | null {
  const { world, commands } = game;
  const [rules, siege, castle] = [world.siegeRules, world.board('siege'), world.board('castle')];
  const army = castle?.army;
  if (!rules || !siege?.side || !army) return null;
  return (
    <Window title={ARMY_TEXT.title} class="army" onClose={onClose}>
      <div class="columns">
        <Squads {...{ game, rules, castle, army }} />
        <div>
          <PlanPicker commands={commands} army={army} side={siege.side} />
          <Truces commands={commands} army={army} siege={siege} />
        </div>
      </div>
    </Window>
  );
}
