// Loaded when a chart is first shown.
import 'uplot/dist/uPlot.min.css';
import uPlot from 'uplot';
import type { PricePoint } from '../../../../src/features/market/protocol.ts';
import { number } from '../../text/formats.ts';
import { language } from '../../text/language.ts';
import { MARKET_TEXT } from './text.ts';

const HEIGHT = 130;
const HALF_AN_HOUR = 1800;
const SHORTEST_SPAN = 6 * 3600;
const AXIS = { stroke: '#b5ad9c', font: '11px sans-serif', ticks: { show: false }, gap: 2 };

/** Gives the function that removes it. */
export function drawChart(parent: HTMLElement, history: readonly PricePoint[]): () => void {
  const time = new Intl.DateTimeFormat(language.value, {
    weekday: 'short',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZone: 'UTC',
  });
  const amount = (_chart: uPlot, value: number | null): string => (value === null ? '–' : number(value));
  const amounts = (_chart: uPlot, values: number[]): string[] => values.map(number);
  const points = history.toSorted((a, b) => a.hour - b.hour);
  const hours = points.map(({ hour }) => hour / 1000);
  const last = hours.at(-1) ?? 0;
  const chart = new uPlot(
    {
      width: parent.clientWidth,
      height: HEIGHT,
      cursor: { drag: { x: false, y: false }, y: false },
      tzDate: (seconds) => uPlot.tzDate(new Date(1000 * seconds), 'UTC'),
      scales: {
        x: { range: () => [Math.min(hours[0] ?? 0, last - SHORTEST_SPAN) - HALF_AN_HOUR, last + HALF_AN_HOUR] },
        pieces: { range: (_chart, _least, most) => [0, 2.5 * most] },
      },
      series: [
        {
          label: MARKET_TEXT.chart.hour,
          value: (_chart, seconds) => (seconds === null ? '–' : time.format(1000 * seconds)),
        },
        {
          label: MARKET_TEXT.chart.volume,
          scale: 'pieces',
          fill: '#6cb8e866',
          width: 0,
          points: { show: false },
          paths: uPlot.paths.bars?.({ size: [0.7, 14] }),
          value: amount,
        },
        { label: MARKET_TEXT.chart.price, stroke: '#ffd860', width: 2, value: amount },
      ],
      axes: [
        {
          ...AXIS,
          size: 20,
          space: 80,
          grid: { show: false },
          values: (_chart, all) => all.map((at) => time.format(1000 * at)),
        },
        { ...AXIS, size: 52, space: 24, grid: { stroke: '#6f5c3840', width: 1 }, values: amounts },
      ],
    },
    [hours, points.map(({ count }) => count), points.map(({ zen, count }) => zen / count)],
    parent,
  );
  return () => chart.destroy();
}
