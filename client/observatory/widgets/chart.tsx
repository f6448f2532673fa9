import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Sample } from '../../../src/game/reports/protocol.ts';
import { count, timeOfDay } from '../names.ts';
import { Panel, Swatch } from './parts.tsx';

export interface Series<Point = Sample> {
  name: string;
  colour: string;
  dashed?: boolean;
  read(sample: Point): number;
}

interface Props<Point> {
  title: string;
  unit: string;
  samples: Point[];
  series: Series<Point>[];
  /** How a moment is written. */
  timeOf?: (clock: number) => string;
  /** Areas on top of each other from zero, or else lines. */
  stacked?: boolean;
  /** Lines need not start at zero. */
  closeUp?: boolean;
}

const STEPS = 4;
/** The share of the height from which an area has room for its name. */
const THINNEST_NAMED = 0.05;

/** Five round values, from the highest down, that take in the range. */
function axisOver(least: number, most: number): number[] {
  const rough = Math.max(most - least, 1) / STEPS;
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const floorBy = (step: number): number => step * Math.floor(least / step);
  const steps = [1, 2, 2.5, 5, 10, 20].map((multiple) => multiple * magnitude);
  const step = steps.find((candidate) => floorBy(candidate) + STEPS * candidate >= most) ?? rough;
  return Array.from({ length: STEPS + 1 }, (_, index) => floorBy(step) + (STEPS - index) * step);
}

/** The legend shows the values under the pointer, or else the latest. */
export function Chart<Point extends { clock: number }>(props: Props<Point>): JSX.Element {
  const { title, unit, samples, series, stacked = false, closeUp = false, timeOf = timeOfDay } = props;
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const last = samples.length - 1;
  const sample = samples[Math.round((pointedAt ?? 1) * last)];
  const curves = series.map((line, index) => {
    const parts = stacked ? series.slice(0, index + 1) : [line];
    return { ...line, values: samples.map((each) => parts.reduce((sum, { read }) => sum + read(each), 0)) };
  });
  const all = curves.flatMap(({ values }) => values);
  const axis = axisOver(closeUp ? Math.min(...all) : 0, Math.max(...all));
  const [top = 1, bottom = 0] = [axis[0], axis.at(-1)];
  const bands = (stacked ? curves : []).flatMap(({ name, values }, index) => {
    const [upper = 0, lower = 0] = [values[last], curves[index - 1]?.values[last]];
    return upper - lower >= top * THINNEST_NAMED ? { name, middle: (upper + lower) / 2 } : [];
  });
  const pointsOf = (values: number[]): string =>
    values
      .map((value, index) => `${(index / last).toFixed(4)},${((top - value) / (top - bottom)).toFixed(4)}`)
      .join(' ');

  return (
    <Panel title={title} note={sample && `${unit} at ${timeOf(sample.clock)}`} class={stacked ? 'chart wide' : 'chart'}>
      <div class="plot">
        <div class="values">
          {axis.map((value) => (
            <small key={value}>{count(value)}</small>
          ))}
        </div>
        <svg
          viewBox="0 0 1 1"
          preserveAspectRatio="none"
          role="img"
          aria-label={`${title} over time`}
          onPointerMove={(event) => {
            const { left, width } = event.currentTarget.getBoundingClientRect();
            setPointedAt((event.clientX - left) / width);
          }}
          onPointerLeave={() => setPointedAt(null)}
        >
          <path class="rule" d={axis.map((_, index) => `M0 ${index / STEPS}H1`).join('')} />
          {curves.toReversed().map(({ name, colour, dashed, values }) =>
            stacked ? (
              <polygon key={name} points={`0,1 ${pointsOf(values)} 1,1`} fill={colour}>
                <title>{name}</title>
              </polygon>
            ) : (
              <polyline
                key={name}
                points={pointsOf(values)}
                stroke={colour}
                stroke-dasharray={dashed ? '4 3' : undefined}
              />
            ),
          )}
          {pointedAt !== null && <path class="cursor" d={`M${pointedAt} 0V1`} />}
        </svg>
        <div class="bands">
          {bands.map(({ name, middle }) => (
            <b key={name} style={{ top: `${100 * (1 - middle / top)}%` }}>
              {name}
            </b>
          ))}
        </div>
        <div class="times">
          {[0, 0.25, 0.5, 0.75, 1].map((share) => (
            <small key={share}>{timeOf(samples[Math.round(share * last)]?.clock ?? 0)}</small>
          ))}
        </div>
      </div>
      <ul class="legend">
        {series.map(({ name, colour, dashed, read }) => (
          <li key={name}>
            <Swatch colour={colour} /> {name}
            {dashed && ' (dashed)'} <b>{sample && count(read(sample))}</b>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
