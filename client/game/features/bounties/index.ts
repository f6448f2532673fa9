import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { entryOf } from '../../../../src/content/content.ts';
import type { BountyKind } from '../../../../src/features/bounties/protocol.ts';
import { isMet } from '../../../../src/features/bounties/rules.ts';
import { BOUNTY_ENTRIES } from '../../../../src/features/bounties/typed.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { ClientFeature, NameplateFlags } from '../../feature.ts';
import { REWARD, WANTED } from '../../scene/labels/tokens.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { SOUNDS } from '../../sound/sounds.ts';
import type { Sound } from '../../sound/synth.ts';
import type { VisibleEntity, World } from '../../world/world.ts';
import { BountyBoard } from './board.tsx';
import { bountyConfirmation } from './confirmations.ts';
import { BOUNTY_HINTS } from './hints.ts';
import { bountyLine } from './lines.ts';
import { BountyTracker } from './tracker.tsx';

export { toBoard } from './goals.ts';

const BOUNTY_SOUNDS: Partial<Record<GameEvent['type'], Sound>> = {
  BOUNTY_TAKEN: SOUNDS.goods,
  BOUNTY_MET: SOUNDS.achievement,
  BOUNTY_PAID: SOUNDS.coins,
};

/** Marks what a bounty asks for, and a board that will pay. */
function bountyToken({ self, codex }: World, entity: VisibleEntity): NameplateFlags | null {
  const held = self.value.bounties;
  const wanted = (kind: BountyKind, subject: string): NameplateFlags | null =>
    held.some((bounty) => bounty.kind === kind && bounty.subject === subject && !isMet(bounty))
      ? { token: WANTED }
      : null;
  if (entity.kind === 'monster') return wanted('kill', entity.monster);
  if (entity.kind === 'node') return wanted('gather', entity.resource);
  const pays = entity.kind === 'npc' && entryOf(codex.npcs, entity.npc).board && held.some(isMet);
  return pays ? { token: REWARD } : null;
}

export const bounties: ClientFeature = {
  name: 'bounties',
  typed: BOUNTY_ENTRIES,
  germanRefusals: REFUSALS_DE,
  hud: { trackers: [{ order: 60, View: BountyTracker }], npcWindow: [{ order: 10, View: BountyBoard }] },
  nameplate: bountyToken,
  confirm: bountyConfirmation,
  lineOf: bountyLine,
  soundOf({ type, actor }, me) {
    const sound = BOUNTY_SOUNDS[type];
    return sound && actor === me.name ? direct(sound) : null;
  },
  hints: { steps: BOUNTY_HINTS },
};
