import type { Bounty } from '../../../../src/features/bounties/protocol.ts';
import { unfinishedHarvests } from '../../../../src/features/bounties/rules.ts';
import type { Command } from '../../../../src/protocol/commands.ts';
import type { Confirmation } from '../../actions/confirmations.ts';
import { TEXT } from '../../text/text.ts';
import type { World } from '../../world/world.ts';
import { taskOf } from './names.ts';
import { BOUNTY_TEXT } from './text.ts';

const progressOf = ({ done, needed }: Bounty): string => TEXT.outOf(done, needed);

export function bountyConfirmation(world: World, command: Command): Confirmation | null {
  const { bounties, profession } = world.self.value;
  const { confirm, drop } = BOUNTY_TEXT;
  if (command.type === 'bounty-drop') {
    const bounty = bounties.find(({ id }) => id === command.bounty);
    return bounty ? { text: confirm.dropBounty(taskOf(world, bounty), progressOf(bounty)), action: drop } : null;
  }
  if (command.type !== 'learn') return null;
  const next = world.codex.professions.get(command.profession);
  const lost = unfinishedHarvests(bounties).map((bounty) => `${taskOf(world, bounty)} (${progressOf(bounty)})`);
  if (!next || next.id === profession || lost.length === 0) return null;
  return { text: confirm.learn(next.name, lost.join(', ')), action: confirm.changeProfession };
}
