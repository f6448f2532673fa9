import type { ComponentChildren, JSX } from 'preact';
import type { Spec, Talent } from '../../../../src/content/schema/builds.ts';
import { Icon } from '../../widgets/icon.tsx';
import { BUILD_TEXT } from './text.ts';

/** `rival` is one whose place another has, and `ahead` one of a higher level. */
export type Standing = 'open' | 'chosen' | 'rival' | 'ahead';

interface Props {
  choice: Spec | Talent;
  standing: Standing;
  note?: string;
  mayChange: boolean;
  onChoose: () => void;
  children?: ComponentChildren;
}

/** Only its button chooses, so that a tap to read or scroll costs no walk to a trainer. */
export function ChoiceCard({ choice, standing, note, mayChange, onChoose, children }: Props): JSX.Element {
  const label = standing === 'open' ? BUILD_TEXT.take : BUILD_TEXT.change;
  return (
    <li class={`choice-card ${standing}`}>
      <header>
        <Icon name={choice.icon} />
        <span>
          <b>{choice.name}</b>
          {note && <small>{note}</small>}
        </span>
      </header>
      <p>{choice.description}</p>
      {children}
      {standing === 'chosen' && <strong class="good">✓ {BUILD_TEXT.chosen}</strong>}
      {(standing === 'open' || (standing === 'rival' && mayChange)) && (
        <button type="button" aria-label={`${label} – ${choice.name}`} onClick={onChoose}>
          {label}
        </button>
      )}
    </li>
  );
}
