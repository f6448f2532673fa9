import type { JSX } from 'preact';
import type { MapView } from '../../../src/protocol/wire/messages.ts';
import { TEXT } from '../text/text.ts';

/** Hides a map until it is baked, and names it. */
export function LoadingScreen({ map, ready }: { map: MapView; ready: boolean }): JSX.Element {
  return (
    <div class={ready ? 'curtain lifted' : 'curtain'} aria-hidden="true">
      <strong>{map.name}</strong>
      {map.levels && <span>{TEXT.levels(map.levels)}</span>}
    </div>
  );
}
