import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from '../../../../src/content/content.ts';
import { type GuildMemberView, type GuildView, RANKS, type Rank } from '../../../../src/features/guilds/protocol.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import { TEXT } from '../../text/text.ts';
import { NameForm } from '../../widgets/name-form.tsx';
import type { World } from '../../world/world.ts';
import { GUILD_TEXT } from './text.ts';

const LABELS = GUILD_TEXT.members;

interface Props {
  world: World;
  commands: CommandSender;
  guild: GuildView;
}

const depthOf = ({ rank }: { rank: Rank }): number => RANKS.indexOf(rank);

function MemberActions({ commands, guild, member }: Omit<Props, 'world'> & { member: GuildMemberView }): JSX.Element {
  const { name } = member;
  const appoint = (rank: Rank): void => void commands.send({ type: 'guild-rank', name, rank });
  const assists = member.rank === 'assistant';
  return (
    <p class="options">
      {guild.rank === 'master' && (
        <>
          <button key={member.rank} type="button" onClick={() => appoint(assists ? 'member' : 'assistant')}>
            {assists ? LABELS.demote : LABELS.promote}
          </button>
          <button type="button" onClick={() => appoint('master')}>
            {LABELS.handOver}
          </button>
        </>
      )}
      <button type="button" onClick={() => void commands.send({ type: 'guild-kick', name })}>
        {LABELS.kick}
      </button>
    </p>
  );
}

export function Members({ world, commands, guild }: Props): JSX.Element {
  const [managed, setManaged] = useState<number | null>(null);
  const members = guild.members.toSorted(
    (a, b) => depthOf(a) - depthOf(b) || Number(b.online) - Number(a.online) || a.name.localeCompare(b.name),
  );
  const alone = members.length === 1;
  return (
    <>
      {guild.mayTakeOver && (
        <p class="spread">
          {LABELS.masterAway}
          <button type="button" onClick={() => void commands.send({ type: 'guild-take-over' })}>
            {LABELS.takeOver}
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
                  {online ? (world.maps.get(map ?? '')?.name ?? LABELS.online) : LABELS.offline}
                </small>
              </span>
              {outranked && (
                <button
                  type="button"
                  aria-label={LABELS.manage(name)}
                  aria-expanded={managed === id}
                  onClick={() => setManaged(managed === id ? null : id)}
                >
                  ▾
                </button>
              )}
              {outranked && managed === id && <MemberActions commands={commands} guild={guild} member={member} />}
            </li>
          );
        })}
      </ul>
      {guild.rank !== 'member' && (
        <NameForm
          label={LABELS.name}
          action={LABELS.invite}
          onSubmit={(name) => commands.send({ type: 'guild-invite', name })}
        />
      )}
      <p class="spread">
        <span class="dim">{LABELS.count(members.filter(({ online }) => online).length, members.length)}</span>
        <button type="button" onClick={() => void commands.send({ type: 'guild-leave' })}>
          {alone ? LABELS.disband : LABELS.leave}
        </button>
      </p>
    </>
  );
}
