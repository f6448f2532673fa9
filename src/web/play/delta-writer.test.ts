import { pack, unpack } from 'msgpackr';
import { expect, it } from 'vitest';
import { Engine } from '../../game/engine.ts';
import { Scenario } from '../../game/test-support.ts';
import { FrameReader } from '../../protocol/wire/deltas.ts';
import { DeltaWriter } from './delta-writer.ts';

it('keeps readers exactly as the views are, in towns, hunts and a battle', () => {
  const play = new Scenario({ bots: 200, clock: Date.UTC(2027, 0, 4, 19, 59, 55) });
  const { engine } = play;
  const ids = engine.residents().flatMap(({ id }) => (id % 8 === 0 ? id : []));
  const clients = new Map();
  const kinds = new Set();
  for (let tick = 1; tick <= 300; tick++) {
    engine.step();
    // A realm that has just been loaded has no earlier views to reuse.
    const fresh = tick % 30 === 0 && Engine.restore(engine, structuredClone(engine.snapshot())).playerFrames(ids);
    for (const [id, playerFrame] of engine.playerFrames(ids)) {
      const { view } = playerFrame;
      if (clients.get(id)?.writer.zone !== view.zone)
        clients.set(id, { writer: new DeltaWriter(view.zone), reader: new FrameReader(), entities: new Map() });
      const client = clients.get(id);
      const delta = client.writer.write({ ...playerFrame, events: [] }, engine.tick, engine.clock);
      const frame = client.reader.read(unpack(pack(delta)));
      for (const kind of Object.keys(delta)) kinds.add(kind);
      for (const gone of frame.gone) client.entities.delete(gone);
      for (const entity of frame.entities) client.entities.set(entity.id, entity);
      client.self = frame.self ?? client.self;
      client.boards = { ...client.boards, ...frame.boards };
      if (!fresh) continue;
      const { entities, self, zone: _zone, map: _map, phase: _phase, ...boards } = fresh.get(id).view;
      expect(client.boards).toEqual(boards);
      expect([...client.entities.values()].sort((a, b) => a.id - b.id)).toEqual(entities);
      expect(client.self).toEqual(self);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['entered', 'strides', 'changes', 'gone', 'cues']));
});
