import type { ContactsView } from '../../../../src/features/friends/protocol.ts';
import type { Command } from '../../../../src/protocol/commands.ts';
import type { Confirmation } from '../../actions/confirmations.ts';
import type { MenuItem } from '../../feature.ts';
import type { Game } from '../../game.ts';
import type { World } from '../../world/world.ts';
import { FRIENDS_TEXT } from './text.ts';

export function contactsOf(world: World): ContactsView {
  return world.board('contacts') ?? { friends: [], ignored: [] };
}

export function isIgnored(world: World, name: string): boolean {
  return contactsOf(world).ignored.includes(name);
}

export function contactItems({ world, commands }: Game, name: string): MenuItem[] {
  if (name === world.me.value.name) return [];
  const { menu } = FRIENDS_TEXT;
  const isFriend = contactsOf(world).friends.some((friend) => friend.name === name);
  const ignored = isIgnored(world, name);
  return [
    {
      order: 21,
      small: true,
      label: isFriend ? menu.unfriend : menu.befriend,
      act: () => void commands.send({ type: 'befriend', name, on: !isFriend }),
    },
    {
      order: 22,
      small: true,
      label: ignored ? menu.unignore : menu.ignore,
      act: () => void commands.send({ type: 'ignore', name, on: !ignored }),
    },
  ];
}

export function ignoreConfirmation(world: World, command: Command): Confirmation | null {
  if (command.type !== 'ignore' || !command.on) return null;
  const friend = contactsOf(world).friends.find(({ name }) => name.toLowerCase() === command.name.toLowerCase());
  return friend ? { text: FRIENDS_TEXT.confirmIgnore(friend.name), action: FRIENDS_TEXT.menu.ignore } : null;
}
