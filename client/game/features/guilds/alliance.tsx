import type { JSX } from 'preact';
import type { GuildView } from '../../../../src/features/guilds/protocol.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import { NameForm } from '../../widgets/name-form.tsx';
import { GUILD_TEXT } from './text.ts';

const LABELS = GUILD_TEXT.alliance;

export function Alliance({ commands, guild }: { commands: CommandSender; guild: GuildView }): JSX.Element {
  const [leader = guild.name] = guild.alliance;
  const isMaster = guild.rank === 'master';
  const leads = isMaster && leader === guild.name;
  const ally = (name: string): Promise<boolean> => commands.send({ type: 'guild-ally', name });
  const unally = (name: string | null): void => void commands.send({ type: 'guild-unally', name });
  return (
    <>
      {guild.alliance.length === 0 && <p>{LABELS.none}</p>}
      <ul class="rows">
        {guild.alliance.map((name) => (
          <li key={name}>
            <span>
              <b>{name}</b>
              {name === leader && <small>{LABELS.leads}</small>}
            </span>
            {leads && name !== leader && (
              <button type="button" onClick={() => unally(name)}>
                {LABELS.expel}
              </button>
            )}
          </li>
        ))}
        {guild.suitors.map((name) => (
          <li key={`suitor ${name}`}>
            <span>
              <b>{name}</b>
              <small>{LABELS.offers}</small>
            </span>
            <button type="button" disabled={!isMaster} onClick={() => void ally(name)}>
              {LABELS.accept}
            </button>
            <button
              type="button"
              disabled={!isMaster}
              onClick={() => void commands.send({ type: 'guild-decline', name })}
            >
              {LABELS.decline}
            </button>
          </li>
        ))}
        {guild.offered.map((name) => (
          <li key={`offered ${name}`}>
            <span>
              <b>{name}</b>
              <small>{LABELS.offered}</small>
            </span>
            <button
              type="button"
              disabled={!isMaster}
              onClick={() => void commands.send({ type: 'guild-revoke', name })}
            >
              {LABELS.revoke}
            </button>
          </li>
        ))}
      </ul>
      {leads && <NameForm label={LABELS.name} action={LABELS.offer} onSubmit={ally} />}
      {isMaster && guild.alliance.length > 0 && (
        <button type="button" onClick={() => unally(null)}>
          {LABELS.leave}
        </button>
      )}
      {!isMaster && <p class="dim">{LABELS.masterOnly}</p>}
    </>
  );
}
