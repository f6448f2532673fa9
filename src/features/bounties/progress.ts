import type { Character } from '../../protocol/bodies.ts';
import type { BountyKind } from './protocol.ts';
import { isMet } from './rules.ts';
import { tell, type Zone } from '../../sim/zone/zone.ts';

export function countToward(zone: Zone, character: Character, kind: BountyKind, subject: string): void {
  for (const bounty of character.bounties) {
    if (bounty.kind !== kind || bounty.subject !== subject || isMet(bounty)) continue;
    bounty.done++;
    if (isMet(bounty)) tell(zone, character, { type: 'BOUNTY_MET', actor: character.name, kind, subject });
  }
}
