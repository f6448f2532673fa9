import './field-canvas.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../../../src/kernel/geometry.ts';
import { type MapProjection, tileClicked } from '../../../map/projection.ts';
import { projectionOver } from './framing.ts';

/** The canvas's height over its width, as in its style sheet. */
const ASPECT = 0.62;
const FILLED = 0.94;

interface Props {
  label: string;
  /** The tiles that it must show. */
  field: Point[];
  /** Called after every render. */
  draw: (canvas: HTMLCanvasElement, projection: MapProjection) => void;
  onPoint?: (tile: Point, projection: MapProjection) => void;
}

/** A map that is drawn at the size at which it is shown, so that its marks stay legible on a phone. */
export function FieldCanvas({ label, field, draw, onPoint }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, setWidth] = useState(0);
  const height = Math.round(width * ASPECT);
  const projection = useMemo(() => projectionOver(field, { width, height }, FILLED), [field, width]);
  const density = Math.ceil(devicePixelRatio);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.round(entry?.contentRect.width ?? 0)));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!canvas.current || width === 0) return;
    canvas.current.getContext('2d')?.setTransform(density, 0, 0, density, 0, 0);
    draw(canvas.current, projection);
  });
  return (
    <canvas
      ref={canvas}
      class="field-canvas"
      aria-label={label}
      width={width * density}
      height={height * density}
      onClick={onPoint && ((event) => onPoint(tileClicked(projection, event.currentTarget, event), projection))}
    />
  );
}
