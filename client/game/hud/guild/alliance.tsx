import type { JSX } from 'preact';
import type { GuildView } from '../../../../src/protocol/guilds.ts';
import type { Orders } from '../../control/orders.ts';
import { GUILD_TEXT } from '../../guild-text.ts';
import { NameForm } from '../../widgets/name-form.tsx';
import { WaryButton } from '../../widgets/wary-button.tsx';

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
            {leads && name !== leader && <WaryButton label={SAYS.expel} onClick={() => unally(name)} />}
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
          </li>
        ))}
      </ul>
      {leads && <NameForm label={SAYS.name} action={SAYS.offer} onSubmit={ally} />}
      {isMaster && guild.alliance.length > 0 && <WaryButton label={SAYS.leave} onClick={() => unally(null)} />}
      {!isMaster && <p class="dim">{SAYS.masterOnly}</p>}
    </>
  );
}
