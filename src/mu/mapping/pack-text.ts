import { translate } from '../../content/translations.ts';
import type { WorldContext } from '../session/world-context.ts';

/** One of the pack's names or descriptions in the player's language. */
export function packText({ content, activePlayer }: WorldContext, text: string): string {
  return translate(content.translations, activePlayer.language, text);
}
