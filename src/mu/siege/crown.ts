import { CROWN_STATES } from '../../features/siege/protocol/castle.ts';
import type { CastleView, HolderView } from '../../features/siege/protocol/views.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { View } from '../../protocol/views.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';
import { S2C } from '../wire/packets.ts';
import { fittingKindOf, sideCode } from './codes.ts';

const FIRST_SWITCH_ID = 322;
const SWITCH = { released: 0, own: 1, others: 2 };
const ACCESS = { started: 0, succeeded: 1, failed: 2, otherPlayer: 3, otherSide: 4 };
const PROCESS = { started: 0, succeeded: 1 };

function battlefieldIn(view: View | null): CastleView | null {
  return view?.siege?.state === 'Start' ? view.castle : null;
}

/** The client tells the two switches apart by this object id. It must be given out before the switch is in scope. */
export function firstSwitch({ objects }: WorldContext): Translator {
  return {
    handlers: [],
    show({ view }) {
      const id = view.castle?.ids.switches[0];
      if (id !== undefined) objects.pin(id, FIRST_SWITCH_ID);
    },
  };
}

/** The crown and its switches, which are held by standing beside them. */
export function siegeCrown(world: WorldContext): Translator {
  function sendAccess(state: number, seconds?: number): void {
    const { castle, siege } = world.view;
    const held = seconds ?? (siege?.side && castle?.crown.progress[siege.side]) ?? 0;
    world.send(S2C.CastleSiegeCrownAccessState, { state, accumulatedTimeMs: held * 1000 });
  }

  function sendHold(id: number, holder: number, state: number): void {
    const { objects } = world;
    world.send(S2C.CastleSiegeCrownSwitchState, {
      switchIndex: objects.of(id),
      playerIndex: objects.of(holder),
      state,
    });
  }

  function showSwitch(id: number, holder: HolderView | null, former: HolderView | null): void {
    const own = world.view.self.id;
    if (holder?.id === own) sendHold(id, own, SWITCH.own);
    if (former?.id === own) sendHold(id, own, SWITCH.released);
    world.send(S2C.CastleSiegeSwitchInfo, {
      switchIndex: world.objects.of(id),
      isOccupied: holder !== null,
      joinSide: sideCode(holder?.side ?? null),
      guildName: holder ? world.engine.find(holder.id)?.badge?.name : '',
      userName: holder?.name,
    });
  }

  function hear(event: GameEvent): void {
    const isOwn = event.actor === world.self.name;
    if (event.type === 'CROWN_FAILED') sendAccess(ACCESS.failed);
    if (event.type === 'CROWN_TAKEN') {
      if (isOwn) sendAccess(ACCESS.started);
      world.send(S2C.CastleSiegeBattleProcess, { state: PROCESS.started, guildName: event.guild ?? '' });
    }
    if (event.type === 'CROWN_CAPTURED') {
      if (isOwn) sendAccess(ACCESS.succeeded, world.content.siege?.crownSeconds);
      world.send(S2C.CastleSiegeBattleProcess, { state: PROCESS.succeeded, guildName: event.guild ?? '' });
    }
  }

  return {
    handlers: [],
    talk(entity) {
      const behaviour = fittingKindOf(world, entity)?.behaviour;
      if (entity.kind !== 'fitting' || (behaviour !== 'crown' && behaviour !== 'switch')) return false;
      const { self, castle, siege } = world.view;
      if (entity.holder === null || entity.holder === self.id)
        world.notice('In the battle, stand beside it to hold it.');
      else if (behaviour === 'switch') sendHold(entity.id, entity.holder, SWITCH.others);
      else sendAccess(castle?.crown.holder?.side === siege?.side ? ACCESS.otherPlayer : ACCESS.otherSide);
      return true;
    },
    show({ view, events, fresh }, shown) {
      const before = fresh ? null : shown;
      const { castle } = view;
      if (!castle) return;
      castle.ids.switches.forEach((id, index) => {
        const [holder = null, former = null] = [castle.switches[index], before?.castle?.switches[index]];
        if (holder?.id !== former?.id) showSwitch(id, holder, former);
      });
      const state = battlefieldIn(view)?.crown.state;
      if (state && state !== battlefieldIn(before)?.crown.state)
        world.send(S2C.CastleSiegeCrownStateUpdate, { state: CROWN_STATES.indexOf(state) });
      events.forEach(hear);
    },
  };
}
