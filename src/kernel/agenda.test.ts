import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Agenda } from './agenda.ts';

it('hands out the ids of a tick once, in rising order, however they were added', () => {
  const property = fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(20)), { maxLength: 60 }), (entries) => {
    const agenda = new Agenda();
    for (const [tick, id] of entries) agenda.add(tick, id);
    for (const tick of [0, 1, 2, 3]) {
      const due = entries.filter(([at]) => at === tick).map(([, id]) => id);
      expect(agenda.take(tick)).toEqual(due.sort((a, b) => a - b));
      expect(agenda.take(tick)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1 });
});
