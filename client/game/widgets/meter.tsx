import type { JSX } from 'preact';

interface Props {
  kind: 'health' | 'enemy' | 'mana' | 'experience' | 'task' | 'work';
  label: string;
  value: number;
  most: number;
  caption?: string;
}

export function Meter({ kind, label, value, most, caption }: Props): JSX.Element {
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
      {caption && <span>{caption}</span>}
    </div>
  );
}
