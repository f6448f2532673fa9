import type { JSX } from 'preact';
import type { GuildView } from '../../../../src/features/guilds/protocol.ts';
import type { Orders } from '../../actions/command-sender.ts';
import { NameForm } from '../../widgets/name-form.tsx';
import { GUILD_TEXT } from './text.ts';

const SAYS = GUILD_TEXT.alliance;

export function Alliance({ orders, guild }: { orders: Orders; guild: GuildView }): JSX.Element {
  const [leader = guild.name] = guild.alliance;
  const isMaster = guild.rank === 'master';
  const leads = isMaster && leader === guild.name;
  const ally = (name: string): Promise<boolean> => orders.give({ type: 'guild-ally', name });
  const unally = (name: string | null): void => void orders.give({ type: 'guild-unally', name });
  return (
    <>
      {guild.alliance.length === 0 && <p>{SAYS.none}</p>}
      <ul class="rows">
        {guild.alliance.map((name) => (
          <li key={name}>
            <span>
              <b>{name}</b>
              {name === leader && <small>{SAYS.leads}</small>}
            </span>
            {leads && name !== leader && (
              <button type="button" onClick={() => unally(name)}>
                {SAYS.expel}
              </button>
            )}
          </li>
        ))}
        {guild.suitors.map((name) => (
          <li key={`suitor ${name}`}>
            <span>
              <b>{name}</b>
              <small>{SAYS.offers}</small>
            </span>
            <button type="button" disabled={!isMaster} onClick={() => void ally(name)}>
              {SAYS.accept}
            </button>
            <button
              type="button"
              disabled={!isMaster}
              onClick={() => void orders.give({ type: 'guild-decline', name })}
            >
              {SAYS.decline}
            </button>
          </li>
        ))}
        {guild.offered.map((name) => (
          <li key={`offered ${name}`}>
            <span>
              <b>{name}</b>
              <small>{SAYS.offered}</small>
            </span>
            <button type="button" disabled={!isMaster} onClick={() => void orders.give({ type: 'guild-revoke', name })}>
              {SAYS.revoke}
            </button>
          </li>
        ))}
      </ul>
      {leads && <NameForm label={SAYS.name} action={SAYS.offer} onSubmit={ally} />}
      {isMaster && guild.alliance.length > 0 && (
        <button type="button" onClick={() => unally(null)}>
          {SAYS.leave}
        </button>
      )}
      {!isMaster && <p class="dim">{SAYS.masterOnly}</p>}
    </>
  );
}
