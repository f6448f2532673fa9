import { withinSquare } from '../../kernel/geometry.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { entitiesInScope } from '../guild/lookup.ts';
import { FAILED, resultOf, SUCCESS } from '../guild/results.ts';
import { type Feature, on, type Stay } from '../stay.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { fittingKindOf } from './codes.ts';

const MACHINE_TYPES = { attack: 1, defense: 2 };

/** Manning and firing catapults. The realm lands their shots, so the client's report of an explosion is not needed. */
export function siegeMachines(stay: Stay): Feature {
  const { siege } = stay.content;

  function typeOf(id: number): number {
    const machine = stay.view.castle?.machines.find((other) => other.id === id);
    return siege?.fittings[machine?.kind ?? '']?.for === 'defenders' ? MACHINE_TYPES.defense : MACHINE_TYPES.attack;
  }

  function hear(event: GameEvent): void {
    if (event.type !== 'MACHINE_FIRED' || !siege) return;
    const shot = { machineType: typeOf(event.machine), targetX: event.x, targetY: event.y };
    if (entitiesInScope(stay).some(({ id }) => id === event.machine))
      stay.send(S2C.CastleSiegeMachineUseResult, {
        result: SUCCESS,
        npcIndex: stay.objects.of(event.machine),
        ...shot,
      });
    if (withinSquare(stay.self, event, siege.shots.warnTiles)) stay.send(S2C.CastleSiegeMachineRegionNotify, shot);
  }

  return {
    async talk(entity) {
      if (fittingKindOf(stay, entity)?.behaviour !== 'machine') return false;
      const machine = { machineType: typeOf(entity.id), npcIndex: stay.objects.of(entity.id) };
      const result = resultOf(await stay.attempt({ type: 'operate', target: entity.id }));
      stay.send(S2C.CastleSiegeMachineInterface, { result, ...machine });
      return true;
    },
    handlers: [
      on(C2S.FireCatapultRequest, async ({ catapultId, targetAreaIndex }) => {
        const { castle, self } = stay.view;
        const manned = castle?.machines.find(({ operator }) => operator?.id === self.id);
        const isOwn = manned !== undefined && manned.id === stay.objects.entity(catapultId);
        // A shot that is fired is answered by its event.
        if (isOwn && (await stay.attempt({ type: 'fire', target: targetAreaIndex })).ok) return;
        stay.send(S2C.CastleSiegeMachineUseResult, { result: FAILED, npcIndex: catapultId });
      }),
    ],
    show: ({ events }) => events.forEach(hear),
  };
}
