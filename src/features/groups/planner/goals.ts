// What each intent wants of a group.
import type { Intent } from '../../../content/schema/bots.ts';
import { isOuting, isRecruiting } from '../../../content/schema/bots.ts';
import type { Settings } from '../../../content/settings.ts';
import { PARTY_SIZE, type Roles } from '../../parties/protocol.ts';
import { compositionFor } from '../../parties/rules.ts';

export type GroupSettings = Settings['bots']['groups'];

/** An intent that does not recruit keeps an ordinary party together, if it has one. */
export function capacityFor(intent: Intent, { capacity }: GroupSettings): number {
  return isRecruiting(intent) ? capacity[intent] : PARTY_SIZE;
}

/** Null where roles do not matter. */
export function rolesWanted(intent: Intent, settings: GroupSettings): Roles | null {
  return isOuting(intent) ? compositionFor(capacityFor(intent, settings)) : null;
}
