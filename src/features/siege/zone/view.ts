// What is shown of the castle.

import { seconds } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { EntityView, StructureView } from '../../../protocol/views.ts';
import { inView } from '../../../sim/zone/movement/sight.ts';
import type { Structure } from '../../../sim/zone/state.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { commands } from '../army/armies.ts';
import { armyView } from '../army/view.ts';
import { SIDES } from '../protocol/sides.ts';
import type { CastleView, HolderView } from '../protocol/views.ts';
import { scoreboardView } from '../record/scores.ts';
import { sideOf } from './allegiance.ts';
import { bracedShareOf } from './bracing.ts';
import { holderAt, sideOfHolder, switchesOf } from './crown.ts';
import { fittingBehaviourOf, isPresent } from './fitting-behaviours.ts';
import type { Fitting } from './fittings.ts';
import { fittingsIn } from './fittings.ts';
import { refusalForManning, shotOf } from './machines.ts';
import { refusalForPassing } from './passages.ts';
import type { Castle } from './state.ts';
import { builtShareOf } from './structure-behaviours.ts';
import { recordsOf } from './structures.ts';

export function structureView(
  zone: Zone,
  castle: Castle,
  structure: Structure,
): Pick<StructureView, 'kind' | 'structure' | 'look' | 'number' | 'open' | 'side' | 'built' | 'braced'> {
  const { structure: kind, number, open, side } = structure;
  const built = builtShareOf(zone, castle, structure);
  return {
    kind: 'structure',
    structure: kind,
    look: castle.siege[kind].look,
    number,
    open,
    side,
    built,
    braced: bracedShareOf(castle, structure),
  };
}

/** Its fittings, and the ground where shots are about to land. */
export function castleEntities(zone: Zone, castle: Castle, viewer: Character): EntityView[] {
  const entities: EntityView[] = [];
  for (const fitting of fittingsIn(zone)) {
    if (!inView(viewer, fitting) || !isPresent(zone, fitting)) continue;
    const {
      id,
      x,
      y,
      facing,
      key,
      number,
      kind: { name, look },
    } = fitting;
    const holder = holderAt(castle, fitting)?.id ?? null;
    const active = fittingBehaviourOf(fitting).isActive?.(zone, castle, viewer, fitting) ?? false;
    entities.push({ kind: 'fitting', id, x, y, facing, arrives: 0, fitting: key, name, look, number, holder, active });
  }
  const radius = castle.siege.shots.hitTiles;
  for (const { id, x, y, fired, lands } of castle.state.shots) {
    if (inView(viewer, { x, y }))
      entities.push({ kind: 'mark', id, x, y, facing: 0, arrives: 0, radius, starts: fired, ends: lands });
  }
  return entities;
}

function holderView(zone: Zone, castle: Castle, fitting: Fitting | undefined): HolderView | null {
  const holder = fitting && holderAt(castle, fitting);
  return holder ? { id: holder.id, name: holder.name, side: sideOfHolder(zone, holder) } : null;
}

/** With no viewer, it is what anyone may know. */
export function castleView(zone: Zone, castle: Castle, viewer: Character | null): CastleView {
  const { state } = castle;
  const { fittings } = castle;
  const side = viewer && sideOf(zone, viewer);
  const order = side && state.orders[side];
  const progress = SIDES.flatMap((other) => (state.progress[other] ? [[other, seconds(state.progress[other])]] : []));
  return {
    structures: recordsOf(state),
    crown: {
      state: state.crown,
      holder: holderView(
        zone,
        castle,
        fittings.find(({ kind }) => kind.behaviour === 'crown'),
      ),
      progress: Object.fromEntries(progress),
    },
    switches: switchesOf(zone).map((fitting) => holderView(zone, castle, fitting)),
    machines: fittings
      .filter((fitting) => fitting.kind.behaviour === 'machine' && isPresent(zone, fitting))
      .map((machine) => {
        const { id, x, y, key, number } = machine;
        const busy = shotOf(castle, machine) !== undefined;
        const available = viewer !== null && !refusalForManning(zone, castle, viewer, machine);
        return { id, x, y, kind: key, number, operator: holderView(zone, castle, machine), busy, available };
      }),
    passages: fittings
      .filter(({ kind, number }) => kind.behaviour === 'passage' && number === 1)
      .flatMap((passage) => (viewer && !refusalForPassing(zone, castle, viewer, passage) ? passage.key : [])),
    ids: {
      gates: state.structures.filter(({ structure }) => structure === 'gate').map(({ id }) => id),
      switches: switchesOf(zone).map(({ id }) => id),
    },
    order: order ? { ...order } : null,
    sightings: side && commands(zone, viewer) ? (state.sightings[side] ?? []).map((point) => ({ ...point })) : null,
    respawnAt: side && viewer.life === 'dead' ? (state.respawns[viewer.id] ?? 0) : null,
    commanders: Object.values(state.armies).flatMap(({ commanders }) => commanders),
    army: viewer && armyView(zone, castle, viewer),
    scoreboard: scoreboardView(castle, viewer),
  };
}
