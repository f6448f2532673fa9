import type { JSX } from 'preact';
import type { CharacterClass } from '../../../../src/content/schema/classes.ts';
import type { MemberView } from '../../../../src/features/parties/protocol.ts';
import { roleOf } from '../../../../src/rules/builds.ts';
import { MAX_MANA } from '../../../../src/rules/gear.ts';
import type { SpriteBaker } from '../../../art/sprite-baker.ts';
import type { Combat } from '../../actions/combat.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import { menuOpener } from '../../hud/character-menu.tsx';
import { useLongPress } from '../../input/long-press.ts';
import { TEXT } from '../../text/text.ts';
import { BakedImage } from '../../widgets/baked-image.tsx';
import { Icon } from '../../widgets/icon.tsx';
import type { IconName } from '../../widgets/icon-names.ts';
import { Meter } from '../../widgets/meter.tsx';
import type { Windows } from '../../windows/windows.ts';
import { callingOf, characterLook } from '../../world/appearance.ts';
import { isFoe, type World } from '../../world/world.ts';
import { Crown } from './leader-crown.tsx';
import { OrderBar } from './order-bar.tsx';
import { PARTY_TEXT } from './text.ts';

const ROLE_ICONS: Record<CharacterClass['role'], IconName> = {
  tank: 'shield',
  healer: 'health-normal',
  damage: 'crossed-swords',
};

interface Props {
  world: World;
  baker: SpriteBaker;
  combat: Combat;
  windows: Windows;
}

function statusOf({ maps, map }: World, member: MemberView): string {
  const { offline, afk, elsewhere } = PARTY_TEXT.party;
  if (!member.online) return offline;
  if (!member.here) return (member.map !== map.value.id && maps.get(member.map)?.name) || elsewhere;
  if (member.life !== 'alive') return TEXT.hud.life[member.life];
  return member.afk ? afk : '';
}

function MemberFrame({ world, baker, combat, windows, member }: Props & { member: MemberView }): JSX.Element {
  const { codex, me, self, entities } = world;
  const { party } = self.value;
  const body = entities.get(member.id);
  const seen = body?.kind === 'character' ? body : null;
  const role = roleOf(codex, member);
  const look = characterLook(codex, seen ?? { ...member, faction: me.value.faction, gearTier: 0 });
  const openMenu = menuOpener(windows, member.name);
  const press = useLongPress((_, at) => windows.openMenu(member.name, at));
  return (
    <button
      type="button"
      class={`panel unit member ${seen ? '' : 'distant'} ${seen?.fighting ? 'fighting' : ''}`}
      title={`${member.name}: ${TEXT.level(member.level)} ${callingOf(codex, member)}`}
      aria-pressed={combat.target.value?.id === member.id}
      onClick={seen ? () => combat.select(member.id) : openMenu}
      onContextMenu={openMenu}
      {...press}
    >
      {!party?.raid && <BakedImage baker={baker} subject={{ kind: 'portrait', of: look }} />}
      {party?.leader === member.id && <Crown />}
      <header>
        <h2>{member.name}</h2>
        <span class={role} title={TEXT.entry.roles[role]}>
          <Icon name={ROLE_ICONS[role]} />
          {!party?.raid && member.level}
        </span>
      </header>
      <Meter
        kind="health"
        label={TEXT.hud.health}
        value={member.health}
        most={member.maxHealth}
        caption={statusOf(world, member)}
      />
      <Meter kind="mana" label={TEXT.hud.mana} value={member.mana} most={MAX_MANA} />
    </button>
  );
}

/** A party's frames leave out the player, whose own is above them. A raid's small ones show everybody. */
export function PartyFrames({ commands, ...props }: Props & { commands: CommandSender }): JSX.Element | null {
  const { id, party } = props.world.self.value;
  if (!party) return null;
  const target = props.combat.target.value;
  const { raid, title } = PARTY_TEXT.party;
  return (
    <section class={party.raid ? 'party raid' : 'party'} aria-label={party.raid ? raid : title}>
      <div class="members">
        {party.members
          .filter((member) => party.raid || member.id !== id)
          .map((member) => (
            <MemberFrame key={member.id} {...props} member={member} />
          ))}
      </div>
      <OrderBar
        inForce={party.order}
        leads={party.leader === id}
        hasTarget={target !== null && isFoe(target)}
        commands={commands}
      />
    </section>
  );
}
