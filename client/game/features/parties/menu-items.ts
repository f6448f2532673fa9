import type { Command } from '../../../../src/protocol/commands.ts';
import type { MenuItem } from '../../feature.ts';
import type { Game } from '../../game.ts';
import { PARTY_TEXT } from './text.ts';

export function partyItems({ world, commands }: Game, name: string): (MenuItem | false)[] {
  const { menu } = PARTY_TEXT;
  const me = world.me.value;
  const { party } = world.self.value;
  const isMember = party?.members.some((member) => member.name === name) ?? false;
  const leads = party?.leader === me.id;
  const item = (order: number, label: string, command: Command): MenuItem => ({
    order,
    label,
    act: () => void commands.send(command),
  });
  if (name === me.name) {
    const isLeaderOffline = party?.members.some(({ id, online }) => id === party.leader && !online) ?? false;
    return [
      item(2, me.afk ? menu.back : menu.away, { type: 'afk' }),
      leads && item(13, party.open ? menu.close : menu.open, { type: 'open', open: !party.open }),
      isLeaderOffline && item(14, menu['take-lead'], { type: 'take-lead' }),
      isMember && item(15, menu.leave, { type: 'leave' }),
    ];
  }
  const seen = world.characterNamed(name);
  const mayInvite = !isMember && (leads || !party) && (!seen || seen.faction === me.faction);
  return [
    mayInvite && item(2, menu.invite, { type: 'invite', name }),
    isMember && leads && item(13, menu.promote, { type: 'promote', name }),
    isMember && leads && item(14, menu.kick, { type: 'kick', name }),
  ];
}
