import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Agenda } from './agenda.ts';
import { NEVER } from './time.ts';

function dueAt(agenda, tick, meanwhile = () => {}) {
  const due = [];
  agenda.forEachDue(tick, ({ id }) => {
    due.push(id);
    meanwhile(id);
  });
  return due;
}

it('visits those whose latest time is this tick, in order of id, however they got it', () => {
  const changes = fc.array(fc.tuple(fc.nat(20), fc.constantFrom(NEVER, 0, 1, 2, 'remove')), { maxLength: 80 });
  const property = fc.property(changes, (all) => {
    const [agenda, model] = [new Agenda(), new Map()];
    for (const [id, tick] of all) {
      if (tick === 'remove') agenda.remove(id);
      else if (model.has(id)) agenda.schedule(id, tick);
      else agenda.add(id, { id }, tick);
      if (tick === 'remove') model.delete(id);
      else model.set(id, tick);
    }
    for (const tick of [0, 1, 2, 3]) {
      const due = [...model.keys()].filter((id) => model.get(id) === tick);
      expect(dueAt(agenda, tick)).toEqual(due.sort((a, b) => a - b));
    }
  });
  fc.assert(property, { seed: 1 });
});

it('skips nobody and repeats nobody when entries come and go during a visit', () => {
  const agenda = new Agenda();
  for (const id of [10, 20, 30, 40, 50]) agenda.add(id, { id }, 1);
  const meanwhile = {
    10: () => agenda.remove(10),
    20: () => agenda.add(5, { id: 5 }, 2),
    30: () => [20, 40].map((id) => agenda.remove(id)),
    50: () => [40, 50].map((id) => agenda.schedule(id, 2)),
  };
  expect(dueAt(agenda, 1, (id) => meanwhile[id]())).toEqual([10, 20, 30, 50]);
  expect(dueAt(agenda, 2)).toEqual([5, 50]);
});
