import { entryOf } from '../../content/content.ts';
import type { Siege } from '../../content/schema/siege.ts';
import type { WorldMap } from '../../content/world-map.ts';
import type { WorkRecord } from '../../features/siege/protocol/castle.ts';
import { footprintOf } from '../../features/siege/rules/works.ts';
import type { Area } from '../../kernel/geometry.ts';
import { isOpen } from '../../nav/grid.ts';
import type { View } from '../../protocol/views.ts';
import { FAILED, resultOf } from '../guild/results.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { fittingKindOf, UNAUTHORIZED } from './codes.ts';

const BLOCKED = 4;

function gatesIn(view: View | null): WorkRecord[] {
  return view?.castle?.structures.filter(({ kind }) => kind === 'gate') ?? [];
}

function isGateOpen(view: View, number: number): boolean {
  return gatesIn(view)[number - 1]?.open ?? false;
}

export function wallsWithin(map: WorldMap, { x1, y1, x2, y2 }: Area): Area[] {
  const walls: Area[] = [];
  for (let y = y1; y <= y2; y++) {
    for (let x = x1; x <= x2; x++) if (!isOpen(map, x, y)) walls.push({ x1: x, y1: y, x2: x, y2: y });
  }
  return walls;
}

/** Levers, and the ground that gates block. */
export function castleGates(world: WorldContext): Translator {
  function objectOfGate(number: number): number {
    const id = world.view.castle?.ids.gates[number - 1];
    return id === undefined ? 0 : world.objects.of(id);
  }

  function changeTerrain(areas: readonly Area[], removeAttribute: boolean): void {
    if (areas.length === 0) return;
    world.send(S2C.ChangeTerrainAttributes, {
      attribute: BLOCKED,
      removeAttribute,
      areas: areas.map(({ x1, y1, x2, y2 }) => ({ startX: x1, startY: y1, endX: x2, endY: y2 })),
    });
  }

  function showGate(siege: Siege, { number, open }: WorkRecord): void {
    const post = siege.gate.posts[number - 1];
    if (!post) return;
    const footprint = footprintOf(siege, 'gate', post);
    changeTerrain([footprint], open);
    // The client has cleared the whole rectangle, whose ends may be wall.
    if (open) changeTerrain(wallsWithin(entryOf(world.content.maps, siege.map), footprint), false);
    world.send(S2C.CastleSiegeGateStateNotification, { isOpen: open, gateIndex: objectOfGate(number) });
  }

  return {
    async talk(entity) {
      if (entity.kind !== 'fitting' || fittingKindOf(world, entity)?.behaviour !== 'lever') return false;
      const gate = entity.number;
      // Asking for the state that it has moves nothing, and tells whether the lever would obey.
      const attempt = await world.attempt({ type: 'lever', gate, open: isGateOpen(world.view, gate) });
      const result = resultOf(attempt, UNAUTHORIZED);
      world.send(S2C.CastleSiegeGateInterfaceResponse, { result, gateIndex: objectOfGate(gate) });
      return true;
    },
    handlers: [
      on(C2S.ToggleCastleGateRequest, async ({ isOpen: open, gateId }) => {
        const id = world.objects.entity(gateId) ?? 0;
        const gate = (world.view.castle?.ids.gates.indexOf(id) ?? -1) + 1;
        const result = gate === 0 ? FAILED : resultOf(await world.attempt({ type: 'lever', gate, open }), UNAUTHORIZED);
        world.send(S2C.CastleSiegeGateOperateResponse, { result, isOpen: open, gateIndex: gateId });
      }),
    ],
    show({ view, fresh }, before) {
      const { siege } = world.content;
      const known = gatesIn(fresh ? null : before);
      gatesIn(view).forEach((gate, index) => {
        if (siege && gate.open !== known[index]?.open) showGate(siege, gate);
      });
    },
  };
}
