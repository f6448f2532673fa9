// What each deed does to a tie.
import type { Deed } from '../../protocol/people.ts';

interface Effect {
  /** How far it moves the strength. */
  first: number;
  /** The same, if it has been done within the last day. */
  again: number;
  /** Whether it is done together, and so moves both ties. */
  isShared?: true;
  /** For a reason, after the doer's name and "who". */
  clause: string;
}

export const EFFECTS: Record<Deed, Effect> = {
  helped: { first: 0.25, again: 0.03, isShared: true, clause: 'helped it in a fight' },
  rescued: { first: 0.3, again: 0.03, clause: 'saved its life' },
  grouped: { first: 0.15, again: 0.015, isShared: true, clause: 'was in a party with it' },
  cleared: { first: 0.12, again: 0.08, clause: 'cleared a dungeon with it' },
  traded: { first: 0.05, again: 0.05, clause: 'traded with it' },
  talked: { first: 0.05, again: 0.05, isShared: true, clause: 'had a kind word for it' },
  'kept-promise': { first: 0.15, again: 0.05, clause: 'kept a promise' },
  insulted: { first: -0.3, again: -0.3, clause: 'insulted it' },
  killed: { first: -0.5, again: -0.2, clause: 'killed it' },
  greed: { first: -0.3, again: -0.25, clause: 'took loot out of greed' },
  failed: { first: -0.25, again: -0.1, clause: 'let its group die' },
  deserted: { first: -0.5, again: -0.5, clause: 'walked out after a wipe' },
  'broke-promise': { first: -0.3, again: -0.3, clause: 'did not come as promised' },
  stingy: { first: -0.2, again: -0.02, clause: "dipped into the guild's bank" },
  defected: { first: -0.7, again: -0.1, clause: 'turned against its guild' },
  hearsay: { first: -0.6, again: -0.1, clause: 'wronged a friend of it' },
  cohort: { first: 0.5, again: 0, clause: 'set out with it' },
  guildmate: { first: 0.25, again: 0, clause: 'is an old guildmate' },
  rival: { first: -0.35, again: 0, clause: 'is an old rival' },
};

/** Such as "Bo, who saved its life". */
export function describeTie({ name, deed }: { name: string; deed: Deed }): string {
  return `${name}, who ${EFFECTS[deed].clause}`;
}

export function isKindness(deed: Deed): boolean {
  return EFFECTS[deed].first > 0;
}
