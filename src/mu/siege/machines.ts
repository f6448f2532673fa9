import { withinSquare } from '../../kernel/geometry.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { entitiesInScope } from '../guild/lookup.ts';
import { FAILED, resultOf, SUCCESS } from '../guild/results.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { fittingKindOf } from './codes.ts';

const MACHINE_TYPES = { attack: 1, defense: 2 };

/** Manning and firing catapults. The realm lands their shots, so the client's report of an explosion is not needed. */
export function siegeMachines(world: WorldContext): Translator {
  const { siege } = world.content;

  function typeOf(id: number): number {
    const machine = world.view.castle?.machines.find((other) => other.id === id);
    return siege?.fittings[machine?.kind ?? '']?.for === 'defenders' ? MACHINE_TYPES.defense : MACHINE_TYPES.attack;
  }

  function hear(event: GameEvent): void {
    if (event.type !== 'MACHINE_FIRED' || !siege) return;
    const shot = { machineType: typeOf(event.machine), targetX: event.x, targetY: event.y };
    if (entitiesInScope(world).some(({ id }) => id === event.machine))
      world.send(S2C.CastleSiegeMachineUseResult, {
        result: SUCCESS,
        npcIndex: world.objects.of(event.machine),
        ...shot,
      });
    if (withinSquare(world.self, event, siege.shots.warnTiles)) world.send(S2C.CastleSiegeMachineRegionNotify, shot);
  }

  return {
    async talk(entity) {
      if (fittingKindOf(world, entity)?.behaviour !== 'machine') return false;
      const machine = { machineType: typeOf(entity.id), npcIndex: world.objects.of(entity.id) };
      const result = resultOf(await world.attempt({ type: 'operate', target: entity.id }));
      world.send(S2C.CastleSiegeMachineInterface, { result, ...machine });
      return true;
    },
    handlers: [
      on(C2S.FireCatapultRequest, async ({ catapultId, targetAreaIndex }) => {
        const { castle, self } = world.view;
        const manned = castle?.machines.find(({ operator }) => operator?.id === self.id);
        const isOwn = manned !== undefined && manned.id === world.objects.entity(catapultId);
        // A shot that is fired is answered by its event.
        if (isOwn && (await world.attempt({ type: 'fire', target: targetAreaIndex })).ok) return;
        world.send(S2C.CastleSiegeMachineUseResult, { result: FAILED, npcIndex: catapultId });
      }),
    ],
    show: ({ events }) => events.forEach(hear),
  };
}
