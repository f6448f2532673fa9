import type { Chaos, Picker } from '../../sim/chaos.ts';

function anyBounty(pick: Picker, likely: readonly { id: string }[] | null): { bounty: string } {
  return { bounty: pick.either(likely ?? [], [{ id: 'kill/nothing' }]).id };
}

export const CHAOS: Chaos = {
  commands: {
    'bounty-take': (pick) => ({ type: 'bounty-take', ...anyBounty(pick, pick.view.self.board) }),
    'bounty-claim': (pick) => ({ type: 'bounty-claim', ...anyBounty(pick, pick.view.self.bounties) }),
    'bounty-drop': (pick) => ({ type: 'bounty-drop', ...anyBounty(pick, pick.view.self.bounties) }),
  },
  atNpc: ['bounty-take', 'bounty-claim', 'bounty-drop'],
};
