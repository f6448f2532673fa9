// Walking up to a quest's NPC, and opening its window.
import type { Quest } from '../../../../src/content/schema/quests.ts';
import { nearest } from '../../../../src/kernel/geometry.ts';
import type { NpcView } from '../../../../src/protocol/views.ts';
import { SERVICE_RANGE } from '../../../../src/rules/ranges.ts';
import { beginVisit, walkUpTo } from '../../actions/interaction.ts';
import type { Game } from '../../game.ts';
import type { World } from '../../world/world.ts';

export const TALKING_RANGE = SERVICE_RANGE - 1;

function hasPartIn({ giver, receiver, goal }: Quest, npc: string): boolean {
  return giver === npc || receiver === npc || (goal.kind === 'talk' && goal.with.some((other) => other.npc === npc));
}

export function isQuestNpc({ codex }: World, npc: string): boolean {
  return [...codex.quests.values()].some((quest) => hasPartIn(quest, npc));
}

/** The one at its post, and not its twin on an escort. */
export function postOf({ entities, me, self }: World, npc: string): NpcView | undefined {
  const posts = [...entities.values()].filter(
    (entity): entity is NpcView =>
      entity.kind === 'npc' && entity.npc === npc && !self.value.escorted.includes(entity.id),
  );
  return nearest(me.value, posts);
}

/** The window opens with the answer, so that it shows what the talk has brought. */
export function talkTo({ world, commands }: Game, npc: string): void {
  const post = postOf(world, npc);
  if (post) void commands.send({ type: 'talk', npc: post.id });
}

export function walkUpAndTalk(game: Game, post: NpcView): void {
  walkUpTo(game, post, TALKING_RANGE, () => talkTo(game, post.npc));
}

export function openDialogue(game: Game, npc: string): void {
  const post = postOf(game.world, npc);
  if (!post) return;
  // The two would share the dock, and neither could be read.
  game.windows.close('quests');
  beginVisit(game, post);
}
