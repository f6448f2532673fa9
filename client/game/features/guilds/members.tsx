import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from '../../../../src/content/content.ts';
import { type GuildMemberView, type GuildView, RANKS, type Rank } from '../../../../src/features/guilds/protocol.ts';
import type { Orders } from '../../actions/command-sender.ts';
import { TEXT } from '../../text/text.ts';
import { NameForm } from '../../widgets/name-form.tsx';
import type { World } from '../../world/world.ts';
import { GUILD_TEXT } from './text.ts';

const SAYS = GUILD_TEXT.members;

interface Props {
  world: World;
  orders: Orders;
  guild: GuildView;
}

const depthOf = ({ rank }: { rank: Rank }): number => RANKS.indexOf(rank);

function Measures({ orders, guild, member }: Omit<Props, 'world'> & { member: GuildMemberView }): JSX.Element {
  const { name } = member;
  const appoint = (rank: Rank): void => void orders.give({ type: 'guild-rank', name, rank });
  const assists = member.rank === 'assistant';
  return (
    <p class="options">
      {guild.rank === 'master' && (
        <>
          <button key={member.rank} type="button" onClick={() => appoint(assists ? 'member' : 'assistant')}>
            {assists ? SAYS.demote : SAYS.promote}
          </button>
          <button type="button" onClick={() => appoint('master')}>
            {SAYS.handOver}
          </button>
        </>
      )}
      <button type="button" onClick={() => void orders.give({ type: 'guild-kick', name })}>
        {SAYS.kick}
      </button>
    </p>
  );
}

export function Members({ world, orders, guild }: Props): JSX.Element {
  const [managed, setManaged] = useState<number | null>(null);
  const members = guild.members.toSorted(
    (a, b) => depthOf(a) - depthOf(b) || Number(b.online) - Number(a.online) || a.name.localeCompare(b.name),
  );
  const alone = members.length === 1;
  return (
    <>
      {guild.mayTakeOver && (
        <p class="spread">
          {SAYS.masterAway}
          <button type="button" onClick={() => void orders.give({ type: 'guild-take-over' })}>
            {SAYS.takeOver}
          </button>
        </p>
      )}
      <ul class="rows roster">
        {members.map((member) => {
          const { id, name, rank, level, online, map } = member;
          const outranked = depthOf(guild) < depthOf(member);
          return (
            <li key={id} class={online ? '' : 'dim'}>
              <span>
                <b>{name}</b> {rank !== 'member' && <em>{GUILD_TEXT.ranks[rank]}</em>}
                <small>
                  {TEXT.level(level)} {entryOf(world.codex.classes, member.class).name} ·{' '}
                  {online ? (world.maps.get(map ?? '')?.name ?? SAYS.online) : SAYS.offline}
                </small>
              </span>
              {outranked && (
                <button
                  type="button"
                  aria-label={SAYS.manage(name)}
                  aria-expanded={managed === id}
                  onClick={() => setManaged(managed === id ? null : id)}
                >
                  ▾
                </button>
              )}
              {outranked && managed === id && <Measures orders={orders} guild={guild} member={member} />}
            </li>
          );
        })}
      </ul>
      {guild.rank !== 'member' && (
        <NameForm
          label={SAYS.name}
          action={SAYS.invite}
          onSubmit={(name) => orders.give({ type: 'guild-invite', name })}
        />
      )}
      <p class="spread">
        <span class="dim">{SAYS.count(members.filter(({ online }) => online).length, members.length)}</span>
        <button type="button" onClick={() => void orders.give({ type: 'guild-leave' })}>
          {alone ? SAYS.disband : SAYS.leave}
        </button>
      </p>
    </>
  );
}
