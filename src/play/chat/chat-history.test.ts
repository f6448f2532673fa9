import { expect, it } from 'vitest';
import { ChatHistory, LINES_PER_SPEAKER, SPEAKERS_KEPT } from './chat-history.ts';

function listening(accountOf = (name) => name) {
  const history = new ChatHistory({ find: (name) => ({ account: accountOf(name) }) });
  return {
    hear: (actor, channel, text) => history.note({ type: 'CHAT', actor, channel, text }),
    from: (name) => history.unreported((other) => other === name).map(({ line }) => line.text),
  };
}

it('is bounded, and keeps a whisper through a flood on other channels', () => {
  const { hear, from } = listening();
  hear('Bo', 'whisper', 'threat');
  for (let line = 0; line <= LINES_PER_SPEAKER; line++) hear('Bo', 'world', `${line}`);
  expect([from('Bo').length, ...from('Bo').slice(0, 2)]).toEqual([1 + LINES_PER_SPEAKER, 'threat', '1']);
  for (let other = 0; other < SPEAKERS_KEPT; other++) hear(`Other${other}`, 'world', 'hello');
  expect(from('Bo')).toEqual(['threat']);
});

it("does not put the words of a name's earlier owner into the mouth of its next", () => {
  const accounts = ['first', 'second'];
  const { hear, from } = listening(() => accounts.shift());
  for (const text of ['old', 'new']) hear('Bo', 'say', text);
  expect(from('Bo')).toEqual(['new']);
});

it('keeps each letter once, with the account that its sender had', () => {
  const history = new ChatHistory({ find: () => null });
  const letters = [{ id: 4, sender: { name: 'Bo', account: 'gone' }, text: 'threat' }];
  for (let look = 0; look < 2; look++) history.noteLetters(letters);
  expect(history.unreported(() => true)).toMatchObject([
    { speaker: { name: 'Bo', account: 'gone' }, line: { channel: 'mail', text: 'threat' } },
  ]);
});
