import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { PricePoint } from '../../../../src/features/market/protocol.ts';
import { MARKET_TEXT } from './text.ts';

export function PriceChart({ history }: { history: readonly PricePoint[] }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let remove = (): void => undefined;
    let isWanted = true;
    void import('./draw-chart.ts').then(({ drawChart }) => {
      if (isWanted && frame.current) remove = drawChart(frame.current, history);
    });
    return () => {
      isWanted = false;
      remove();
    };
  }, [JSON.stringify(history)]);
  return <div ref={frame} class="price-chart" role="img" aria-label={MARKET_TEXT.chart.label} />;
}
