import type { JSX } from 'preact';
import type { Side } from '../../../../src/features/siege/protocol/sides.ts';
import { sideInk } from '../../world/appearance.ts';
import { SIEGE_TEXT } from './text/text.ts';

export function SideName({ side }: { side: Side }): JSX.Element {
  return <b style={{ color: sideInk(side) }}>{SIEGE_TEXT.sides[side]}</b>;
}
