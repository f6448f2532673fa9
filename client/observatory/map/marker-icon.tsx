import type { JSX } from 'preact';
import type { Marker } from './markers.ts';

/** A marker as it looks on the map. */
export function MarkerIcon({ marker: { name, shape, colour, numeral } }: { marker: Marker }): JSX.Element {
  return (
    <svg class="sign" viewBox="-1.5 -1.5 3 3" role="img" aria-label={name}>
      <path d={shape} fill={colour} />
      {numeral && <text y={0.55}>{numeral}</text>}
    </svg>
  );
}
