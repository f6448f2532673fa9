import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Figure, ZoneReport } from '../../../src/game/reports/protocol.ts';
import { distance, type Point } from '../../../src/kernel/geometry.ts';
import { useReport } from '../api.ts';
import { placeName } from '../names.ts';
import { MarkerIcon } from './marker-icon.tsx';
import { type Marker, markerOf } from './markers.ts';
import { Viewer } from './viewer.ts';

const ZOOM_STEP = 1.5;
const KEY_PIXELS = 60;
/** A press that moves less is a click. */
const DRAG_PIXELS = 4;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

interface Props {
  report: ZoneReport;
  chosen: string;
  following: boolean;
  onChoose(name: string): void;
  /** The camera has been moved by hand. */
  onSteer?(): void;
}

function Legend({ figures }: { figures: Figure[] }): JSX.Element {
  const tallies = new Map<string, { marker: Marker; count: number }>();
  for (const marker of figures.map(markerOf)) {
    tallies.set(marker.name, { marker, count: (tallies.get(marker.name)?.count ?? 0) + 1 });
  }
  return (
    <ul class="legend" aria-label="Legend">
      {[...tallies]
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([name, { marker, count }]) => (
          <li key={name}>
            <MarkerIcon marker={marker} /> {name}: <b>{count}</b>
          </li>
        ))}
    </ul>
  );
}

const pixelOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

export function LiveMap({ report, chosen, following, onChoose, onSteer }: Props): JSX.Element {
  const ground = useReport('ground', { map: report.map }, null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const press = useRef<{ last: Point; dragged: boolean } | null>(null);
  const [viewer, setViewer] = useState<Viewer | null>(null);
  useEffect(() => {
    const opened = canvas.current && new Viewer(canvas.current);
    setViewer(opened);
    return () => opened?.close();
  }, []);
  useEffect(() => {
    if (ground?.id === report.map) viewer?.show({ ground, report, chosen, following });
  }, [viewer, ground, report, chosen, following]);

  const magnify = (factor: number, pixel?: Point): void => {
    viewer?.camera.magnify(factor, following ? undefined : pixel);
    viewer?.redraw();
  };
  const pan = (right: number, down: number): void => {
    if (following) onSteer?.();
    viewer?.camera.pan(right, down);
    viewer?.redraw();
  };
  const move = (event: PointerEvent): void => {
    const [pixel, held] = [pixelOf(event), press.current];
    viewer?.point(pixel);
    if (!held || !event.isPrimary || (!held.dragged && distance(held.last, pixel) < DRAG_PIXELS)) return;
    pan(pixel.x - held.last.x, pixel.y - held.last.y);
    press.current = { last: pixel, dragged: true };
  };
  const release = (event: PointerEvent): void => {
    const figure = press.current?.dragged === false ? viewer?.figureAt(pixelOf(event)) : undefined;
    if (figure?.kind === 'character') onChoose(figure.name);
    press.current = null;
  };
  const steerByKey = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    pan(arrow.x * KEY_PIXELS, arrow.y * KEY_PIXELS);
  };
  const fit = (): void => {
    if (following) onSteer?.();
    viewer?.fit();
  };

  return (
    <section class="panel live-map" aria-label="Live map">
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="The map. Drag it or use the arrow keys to move it."
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          if (event.isPrimary) press.current = { last: pixelOf(event), dragged: false };
        }}
        onPointerMove={move}
        onPointerUp={release}
        onPointerLeave={() => {
          press.current = null;
          viewer?.point(null);
        }}
        onWheel={(event) => {
          event.preventDefault();
          magnify(ZOOM_STEP ** (-Math.sign(event.deltaY) / 2), pixelOf(event));
        }}
        onKeyDown={steerByKey}
      />
      <h2>{placeName(report.map)}</h2>
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => magnify(ZOOM_STEP)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => magnify(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" onClick={fit}>
          Whole map
        </button>
      </div>
      <Legend figures={report.figures} />
    </section>
  );
}
