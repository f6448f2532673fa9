import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { BattleReport } from '../../../../../src/features/siege/protocol/battle-report.ts';
import type { MapProjection } from '../../../map/projection.ts';
import { FieldCanvas } from '../map/field-canvas.tsx';
import { SideName } from '../side-name.tsx';
import { ARMY_TEXT, REPORT_TEXT } from '../text/text.ts';
import { type Backdrop, drawFrame } from './draw-frame.ts';
import { sidesIn, timeText } from './story.ts';

const FRAME_MS = 250;

interface Props {
  report: BattleReport;
  backdrop: Backdrop;
  /** Of the frame that is shown. */
  index: number;
  onSeek: (index: number) => void;
}

export function Playback({ report: { frames, works, plans }, backdrop, index, onSeek }: Props): JSX.Element | null {
  const [playing, setPlaying] = useState(false);
  const last = frames.length - 1;
  const field = useMemo(
    () => [...backdrop.extent, ...works, ...frames.flatMap(({ groups }) => groups.map(([, x, y]) => ({ x, y })))],
    [frames, backdrop],
  );
  useEffect(() => {
    if (index >= last) setPlaying(false);
    if (!playing || index >= last) return;
    const timer = setTimeout(() => onSeek(index + 1), FRAME_MS);
    return () => clearTimeout(timer);
  }, [playing, index]);
  const frame = frames[index];
  if (!frame) return null;
  const draw = (canvas: HTMLCanvasElement, projection: MapProjection): void => {
    const pen = canvas.getContext('2d');
    if (pen) drawFrame(pen, projection, backdrop, works, frame);
  };
  const toggle = (): void => {
    if (!playing && index === last) onSeek(0);
    setPlaying(!playing);
  };
  return (
    <section class="playback" aria-label={REPORT_TEXT.playback}>
      <FieldCanvas label={REPORT_TEXT.map} field={field} draw={draw} />
      <p class="transport">
        <button type="button" onClick={toggle}>
          {playing ? REPORT_TEXT.pause : REPORT_TEXT.play}
        </button>
        <input
          type="range"
          aria-label={REPORT_TEXT.time}
          aria-valuetext={timeText(frame.second)}
          min={0}
          max={last}
          value={index}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
        <time>{timeText(frame.second)}</time>
      </p>
      <ul class="strengths">
        {sidesIn(plans, frame).map(({ side, alive, plan }) => (
          <li key={side}>
            <SideName side={side} /> {alive}
            {plan && <small>{[plan.guild, ARMY_TEXT.plans[plan.plan]].filter(Boolean).join(' · ')}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
