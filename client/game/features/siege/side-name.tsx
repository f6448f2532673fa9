import type { JSX } from 'preact';
import type { Side } from '../../../../src/features/siege/protocol.ts';
import { lightened, SIDE_COLOURS } from '../../world/appearance.ts';
import { SIEGE_TEXT } from './text/text.ts';

export function sideInk(side: Side): string {
  return lightened(SIDE_COLOURS[side], 0.4);
}

export function SideName({ side }: { side: Side }): JSX.Element {
  return <b style={{ color: sideInk(side) }}>{SIEGE_TEXT.sides[side]}</b>;
}
