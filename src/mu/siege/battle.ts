import type { Side } from '../../features/siege/protocol/sides.ts';
import type { EntityView, View } from '../../protocol/views.ts';
import { entitiesInScope } from '../guild/lookup.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';
import { S2C } from '../wire/packets.ts';
import { sideCode } from './codes.ts';

const MINUTE_MS = 60_000;
const LAST_BUILD_STAGE = 5;

export function isOnBattlefield(view: View | null): boolean {
  return Boolean(view?.castle) && view?.siege?.state === 'Start';
}

function sideAtCastle(view: View | null): Side | null {
  return view?.castle ? (view.siege?.side ?? null) : null;
}

/** The battle's start and end, the player's side and kills, the time left, and life stones as they rise. */
export function siegeBattle(world: WorldContext): Translator {
  let minutesShown: number | null = null;
  let kills = 0;

  function showTimeLeft({ siege }: View): void {
    const minutes = siege?.endsAt ? Math.ceil((siege.endsAt - world.engine.clock) / MINUTE_MS) : null;
    if (minutes !== null && minutes !== minutesShown)
      world.send(S2C.CastleSiegeRemainingTime, { hour: Math.floor(minutes / 60), minute: minutes % 60 });
    minutesShown = minutes;
  }

  function showBuilding(entity: EntityView): void {
    if (entity.kind !== 'structure' || entity.structure !== 'lifeStone') return;
    const buildTime = Math.floor(entity.built * LAST_BUILD_STAGE);
    world.send(S2C.CastleSiegeLifeStoneBuildTime, { npcIndex: world.objects.of(entity.id), buildTime });
  }

  function hasRisen(entity: EntityView, before: View | null): boolean {
    if (entity.kind !== 'structure') return false;
    const former = before?.entities.find(({ id }) => id === entity.id);
    return former?.kind === 'structure' && former.built !== entity.built;
  }

  return {
    handlers: [],
    appeared: (entities) => entities.forEach(showBuilding),
    show({ view, events, fresh }, shown) {
      const before = fresh ? null : shown;
      const isStarted = isOnBattlefield(view);
      if (view.siege?.state !== 'Start') kills = 0;
      if (sideAtCastle(view) !== sideAtCastle(before))
        world.send(S2C.CastleSiegeJoinSideNotification, { side: sideCode(sideAtCastle(view)) });
      if (isStarted !== isOnBattlefield(before)) {
        minutesShown = null;
        world.send(S2C.CastleSiegeBattleStartEnd, { isStarted });
      }
      if (!isStarted) return;
      showTimeLeft(view);
      entitiesInScope(world)
        .filter((entity) => hasRisen(entity, before))
        .forEach(showBuilding);
      const slain = events.filter((event) => event.type === 'DEATH' && event.killer === world.self.name).length;
      kills += slain;
      if (slain > 0 && view.guild?.rank === 'master') world.send(S2C.CastleSiegeMasterKillCount, { killCount: kills });
    },
  };
}
