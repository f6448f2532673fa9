import type { Chaos, Picker } from '../../sim/chaos.ts';

function choiceIn(pick: Picker, table: 'specs' | 'talents'): string {
  const self = pick.view.entities.find(({ id }) => id === pick.view.self.id);
  const all = [...pick.engine.content[table].values()];
  const own = all.filter((each) => self?.kind === 'character' && each.class === self.class);
  return pick.either<{ id: string }>(own, [{ id: 'no-such-choice' }, ...all]).id;
}

export const CHAOS: Chaos = {
  commands: {
    spec: (pick) => ({ type: 'spec', spec: choiceIn(pick, 'specs') }),
    build: () => ({ type: 'build' }),
    talent: (pick) => ({ type: 'talent', talent: choiceIn(pick, 'talents') }),
  },
};
