import type { AppointmentView } from '../../../../src/features/appointments/protocol.ts';
import type { Command } from '../../../../src/protocol/commands.ts';
import type { MenuItem } from '../../feature.ts';
import type { Game } from '../../game.ts';
import { clockTime } from '../../text/formats.ts';
import type { Names } from '../../world/realm.ts';
import type { World } from '../../world/world.ts';
import { OUTING_TEXT } from './text.ts';

export function appointmentsOf(world: World): AppointmentView[] {
  return world.board('appointments') ?? [];
}

export function isAgreed({ status }: AppointmentView): boolean {
  return status === 'host' || status === 'going';
}

export function hasFreeSeat({ members, asked, seats }: AppointmentView): boolean {
  return members.length + asked.length < seats;
}

export function headingOf({ maps }: Pick<Names, 'maps'>, { map, at }: { map: string; at: number }): string {
  return OUTING_TEXT.heading(maps.get(map)?.name ?? map, clockTime(at));
}

export function answerTo(outing: number, accept: boolean): Command {
  return { type: 'outing-answer', outing, accept, reason: null };
}

/** On a character's menu, while the player has an outing with a free seat. */
export function askAlongItem({ world, commands }: Game, name: string): MenuItem[] {
  const outing = appointmentsOf(world).find(
    (each) => isAgreed(each) && each.at > world.clock.value && hasFreeSeat(each),
  );
  if (!outing || outing.members.some((member) => member.name === name)) return [];
  return [
    {
      order: 12,
      label: OUTING_TEXT.askAlong,
      act: () => void commands.send({ type: 'outing-ask', name, outing: outing.id }),
    },
  ];
}
