import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { loadPack } from '../content/pack/load-pack.ts';
import { untranslatedTexts } from '../content/pack/texts.ts';
import { camp, groundWith, Scenario } from './test-support.ts';

const content = loadPack(fileURLToPath(new URL('../../examples/bard', import.meta.url)));
const isMarching = (play, id) => play.body(id).auras.some((aura) => aura.id === 'marching');

it('is in both languages', () => {
  expect(untranslatedTexts(content)).toEqual([]);
});

it('has a bard whose song makes its party strike faster, and nobody else', () => {
  const play = new Scenario({ content: groundWith({ spawns: [camp('training-dummy', 1, 20, 32)] }, content) });
  const bard = play.human('Lyre', { class: 'bard', x: 17, y: 32 });
  const [friend, stranger] = ['Ann', 'Bo'].map((name) => play.human(name, { x: 19, y: 32 }));
  play.party(bard, friend);
  expect(play.as(bard, { type: 'ability', ability: 'quick-march', target: null })).toBe('ok');
  for (const id of [friend, stranger]) play.as(id, { type: 'attack', target: play.monsters()[0].id });
  play.wait(14);
  const blowsOf = (id) => play.cues.filter(({ type, source }) => type === 'damage' && source === id).length;
  expect([blowsOf(friend), blowsOf(stranger)]).toEqual([9, 8]);
});

it('has a bot sing that song, and do both quests', () => {
  const play = new Scenario({ content });
  const bard = play.bot('Lyre', { class: 'bard', level: 3, at: 'larkmead', intent: 'adventure' });
  play.body(bard).completedQuests = [...content.quests.values()].flatMap(({ id, giver }) =>
    giver === 'fiddler-odo' ? [] : id,
  );
  let hasSung = false;
  while (play.events('QUEST_COMPLETED').length < 2 && play.now < 1200) {
    play.wait(3);
    hasSung ||= isMarching(play, bard);
  }
  expect(play.events('QUEST_COMPLETED').map(({ quest }) => quest)).toEqual(['a-rhyme-for-slime', 'first-performance']);
  expect(hasSung).toBe(true);
});
