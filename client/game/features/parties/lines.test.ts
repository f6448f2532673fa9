import { expect, test } from 'vitest';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import { joinAction, partyLine } from './lines.ts';

const read = (reader: string, ...events: GameEvent[]) =>
  events.flatMap((event) => partyLine(event, reader, { maps: new Map() })?.text ?? []);

test('the inviter learns why an invitation was declined', () => {
  const declined: GameEvent = { type: 'INVITE_DECLINED', actor: 'Bo', target: 'Ann', reason: 'resting' };
  expect(read('Ann', declined)).toEqual(['Bo declines your invitation: they are resting.']);
  expect(read('Bo', declined)).toEqual(["You decline Ann's invitation."]);
});

test("another's call for a group can be answered, but not a reply to one or the reader's own", () => {
  const call = (actor: string, key?: string): GameEvent => ({
    type: 'CHAT',
    actor,
    channel: 'sucheNachGruppe',
    text: 'Anyone?',
    ...(key && { line: { key, variant: 0, values: {} } }),
  });
  const calls = [call('Bo', 'call.tank'), call('Cy'), call('Di', 'call.reply'), call('Ann')];
  expect(calls.flatMap((event) => joinAction(event, 'Ann')?.command ?? [])).toEqual([
    { type: 'join', name: 'Bo' },
    { type: 'join', name: 'Cy' },
  ]);
});
