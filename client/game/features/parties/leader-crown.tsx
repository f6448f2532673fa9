import type { JSX } from 'preact';
import type { Game } from '../../game.ts';
import { Icon } from '../../widgets/icon.tsx';
import type { Fighter } from '../../world/world.ts';
import { PARTY_TEXT } from './text.ts';

export function Crown(): JSX.Element {
  return (
    <span class="crown" role="img" aria-label={PARTY_TEXT.party.leader}>
      <Icon name="crown" />
    </span>
  );
}

export function UnitCrown({ world, unit }: Game & { unit: Fighter }): JSX.Element | null {
  return world.self.value.party?.leader === unit.id ? <Crown /> : null;
}
