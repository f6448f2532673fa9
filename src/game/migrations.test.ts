import { describe, expect, it } from 'vitest';
import { complete } from '../features/schemas.ts';
import { upgrade } from '../kernel/slices.ts';
import { NEVER } from '../kernel/time.ts';
import { characterSchema } from '../protocol/bodies.ts';
import { pilotSchema } from '../sim/bots/pilot/state.ts';
import { mailSchema } from '../sim/engine/mail.ts';
import { snapshotSchema } from '../sim/engine/stored/snapshot.ts';
import { zoneStateSchema } from '../sim/zone/state.ts';
import { SLICES } from './slices.ts';

const upgraded = (schema, old) => upgrade(SLICES, {}, complete(schema), old);

describe('what 0.1.0 stored', () => {
  it('of a character gains what fights now need', () => {
    expect(upgraded(characterSchema, { name: 'Ann', health: 7 })).toMatchObject({
      name: 'Ann',
      health: 7,
      petHealth: 1,
      pace: null,
      sold: [],
      healthBeforeDuel: 7,
      respiteUntil: 0,
      leavesAt: NEVER,
    });
  });

  it('of a zone keeps who is in the castle, the status of the siege and who has hurt a monster', () => {
    const foes = [0, 9].map((damage, id) => ({ id, threat: 3, damage }));
    expect(
      upgraded(zoneStateSchema, {
        castle: { shots: [], garrison: [4] },
        decree: { state: 'Start' },
        monsters: [{ foes }],
      }),
    ).toMatchObject({
      castle: { shots: [], admitted: { 4: 'Defense' } },
      siegeStatus: { state: 'Start' },
      monsters: [{ foes: [0, 1].map((id) => ({ id, threat: 3 })), credits: [{ id: 1, damage: 9, support: 0 }] }],
    });
  });

  it('of what bots remember becomes their ties, wherever each bot was', () => {
    const memory = (opinion) => [
      { id: 9, name: 'Ann', opinion, at: 5, deed: 'helped' },
      { id: 8, name: 'Gone', opinion, at: 5, deed: 'killed' },
    ];
    const { realm, mail } = upgraded(snapshotSchema, {
      realm: { members: [1, 2, 3, 4, 9].map((id) => ({ summary: { id } })) },
      planner: { bots: [1, 2, 3, 4].map((id) => ({ id, memory: memory(0.1) })) },
      sites: [{ pilots: [{ id: 2, memory: memory(0.2) }] }],
      mail: [
        { type: 'arrive', pilot: { id: 3, memory: memory(0.3) } },
        { type: 'keepsake', bot: 4, memory: memory(0.4) },
      ],
    });
    const tie = (strength) => [{ id: 9, strength, at: 5, clears: 0, causes: [{ deed: 'helped', at: 5 }] }];
    expect(realm.members.map(({ ties }) => ties)).toEqual([tie(0.1), tie(0.2), tie(0.3), tie(0.4), []]);
    expect(mail.map(({ type }) => type)).toEqual(['arrive']);
  });

  it('of a bot keeps the invitation that it has not answered', () => {
    expect(upgraded(pilotSchema, { manners: { greeted: 3, invitation: { offer: 8 } } })).toMatchObject({
      manners: { greeted: 3 },
      invitation: { offer: 8 },
    });
  });

  it.each([
    [
      { type: 'whisper', who: 1, to: 'Bo', say: 'Hi', ticket: 5 },
      { type: 'request', who: 1, ticket: 5, command: { type: 'chat', channel: 'whisper', to: 'Bo', say: 'Hi' } },
    ],
    [
      { type: 'guild', who: 1, goods: { zen: 9, items: [] }, command: { type: 'guild-leave' } },
      { type: 'request', goods: { zen: 9, items: [] }, command: { type: 'guild-leave' } },
    ],
    [
      { type: 'decree', zone: 'castle', decree: { state: 'Start' } },
      { type: 'siege-status', siegeStatus: { state: 'Start' } },
    ],
  ])('of a message in flight arrives: $type', (old, now) => expect(upgraded(mailSchema, old)).toMatchObject(now));
});
