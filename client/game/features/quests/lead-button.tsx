import type { ComponentChildren, JSX } from 'preact';
import type { World } from '../../world/world.ts';
import type { Lead } from './leads.ts';

interface Props {
  world: World;
  lead: Lead | null;
  /** What it is for, since several may have the same label. */
  subject: string;
  onDone?: () => void;
  children?: ComponentChildren;
}

export function LeadButton({ world, lead, subject, onDone, children }: Props): JSX.Element | null {
  if (!lead) return null;
  return (
    <button
      type="button"
      class="lead"
      aria-label={`${lead.label} – ${subject}`}
      disabled={world.me.value.life !== 'alive'}
      onClick={() => {
        lead.act();
        onDone?.();
      }}
    >
      {lead.label}
      {children}
    </button>
  );
}
