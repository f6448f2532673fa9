import type { Content } from '../content/content.ts';
import type { Character } from '../protocol/bodies.ts';
import type { Staging } from '../protocol/inputs.ts';
import type { Refusal } from '../protocol/refusals.ts';
import { hasRoomFor } from './bag.ts';

/** Why an operator's change cannot be made, if it cannot. */
export function refusalForStaging(content: Content, character: Character, staging: Staging): Refusal | null {
  if (staging.type === 'place') return content.maps.has(staging.map) ? null : 'unknown-place';
  if (staging.type === 'kill') return character.life === 'alive' ? null : 'target-dead';
  if (staging.type !== 'give') return null;
  if (!content.items.has(staging.item)) return 'unknown-item';
  return hasRoomFor(character.bag, [staging.item]) ? null : 'bags-full';
}
