import { SIEGE_STATES } from '../../content/schema/siege.ts';
import { scheduleOf } from '../../features/siege/rules/calendar.ts';
import { claimScore } from '../../features/siege/rules/sides.ts';
import { emblemOf } from '../guild/emblem.ts';
import { guildNamed } from '../guild/lookup.ts';
import { FAILED, SUCCESS } from '../guild/results.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { sideCode } from './codes.ts';

const NOT_DECIDED_YET = 2;

type Moment = [year: number, month: number, day: number, hour: number, minute: number];

/** A time that is not known is all zeros. */
function momentOf(clock: number | null): Moment {
  if (clock === null) return [0, 0, 0, 0, 0];
  const date = new Date(clock);
  return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate(), date.getUTCHours(), date.getUTCMinutes()];
}

/** What anyone may ask of the siege: its calendar, its owner and its sides. */
export function siegeStatus(world: WorldContext): Translator {
  const { engine, content } = world;

  function sendStatus(): void {
    const { siege } = world.view;
    if (!siege || !content.siege) {
      world.send(S2C.CastleSiegeStatusResponse, { result: FAILED });
      return;
    }
    const { state, endsAt, battleAt, owner } = siege;
    const lasts = scheduleOf(content.siege, engine.settings).lasts[state];
    const [startYear, startMonth, startDay, startHour, startMinute] = momentOf(endsAt && endsAt - lasts);
    const [endYear, endMonth, endDay, endHour, endMinute] = momentOf(endsAt);
    const [siegeStartYear, siegeStartMonth, siegeStartDay, siegeStartHour, siegeStartMinute] = momentOf(battleAt);
    world.send(S2C.CastleSiegeStatusResponse, {
      result: SUCCESS,
      state: SIEGE_STATES.indexOf(state),
      ...{ startYear, startMonth, startDay, startHour, startMinute },
      ...{ endYear, endMonth, endDay, endHour, endMinute },
      ...{ siegeStartYear, siegeStartMonth, siegeStartDay, siegeStartHour, siegeStartMinute },
      guildName: owner ?? '',
      guildMasterName: guildNamed(world, owner)?.master.name,
      remainingTime: endsAt === null ? 0 : (endsAt - engine.clock) / 1000,
    });
  }

  function sendSides(): void {
    const { siege } = world.view;
    const rules = content.siege;
    if (!siege || !rules) {
      world.send(S2C.CastleSiegeGuildList, { result: FAILED });
      return;
    }
    const guilds = siege.sides.flatMap(({ side, guilds: names }) =>
      names.map((guildName) => {
        const guild = guildNamed(world, guildName);
        const marks = siege.registrations.find((entry) => entry.guild === guildName)?.marks;
        const score = guild && marks ? claimScore(rules, marks, guild.members, guild.master.level) : 0;
        // False for a guild that only comes along as an ally.
        const isInvolved = (guild?.leader ?? guildName) === guildName;
        return { side: sideCode(side), isInvolved, guildName, score };
      }),
    );
    world.send(S2C.CastleSiegeGuildList, { result: guilds.length > 0 ? SUCCESS : NOT_DECIDED_YET, guilds });
  }

  return {
    handlers: [
      on(C2S.CastleSiegeStatusRequest, sendStatus),
      on(C2S.CastleOwnerListRequest, sendSides),
      on(C2S.GuildLogoOfCastleOwnerRequest, () => {
        const owner = world.view.siege?.owner;
        world.send(S2C.CastleSiegeOwnerLogo, owner ? { logo: emblemOf(owner) } : {});
      }),
    ],
  };
}
