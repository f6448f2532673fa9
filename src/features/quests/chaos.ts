import type { Chaos, Picker } from '../../sim/chaos.ts';

function heldQuest(pick: Picker): { quest: string } {
  return { quest: pick.either(pick.view.self.quests, [{ id: 'no-such-quest', done: [] }]).id };
}

function questNearby(pick: Picker): { quest: string } {
  const all = [...pick.engine.content.quests.values()];
  const isInView = (giver: string): boolean =>
    pick.view.entities.some((each) => each.kind === 'npc' && each.npc === giver);
  const likely = all.filter(({ giver, after }) => after.length === 0 && isInView(giver));
  return { quest: pick.either<{ id: string }>(likely, [{ id: 'no-such-quest' }, ...all]).id };
}

export const CHAOS: Chaos = {
  commands: {
    talk: (pick) => ({ type: 'talk', npc: pick.entity('npc') }),
    'quest-accept': (pick) => ({ type: 'quest-accept', ...questNearby(pick) }),
    'quest-abandon': (pick) => ({ type: 'quest-abandon', ...heldQuest(pick) }),
    'quest-complete': (pick) => ({ type: 'quest-complete', ...heldQuest(pick), reward: null }),
    'quest-act': (pick) => ({ type: 'quest-act', ...heldQuest(pick) }),
    'quest-list': () => ({ type: 'quest-list' }),
  },
  atNpc: ['talk', 'quest-accept', 'quest-complete'],
};
