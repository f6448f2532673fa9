import type { JSX } from 'preact';

interface Props {
  kind: 'health' | 'enemy' | 'mana' | 'experience' | 'task' | 'work';
  label: string;
  value: number;
  most: number;
  caption?: string;
  /** Shares of its length at which it is notched. */
  marks?: readonly number[];
}

export function Meter({ kind, label, value, most, caption, marks = [] }: Props): JSX.Element {
  const share = most > 0 ? Math.min(1, Math.max(0, value / most)) : 1;
  return (
    <div
      class={`meter ${kind}`}
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.round(value)}
      aria-valuemax={most}
      aria-valuetext={caption || undefined}
    >
      <div class="fill" style={{ transform: `scaleX(${share})` }} />
      {marks.map((mark) => (
        <i key={mark} style={{ left: `${mark * 100}%` }} />
      ))}
      {caption && <span>{caption}</span>}
    </div>
  );
}
