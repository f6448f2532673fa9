import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RealmListing } from '../../../src/protocol/wire/messages.ts';
import { TEXT } from '../text/text.ts';

/** Only a gateway has several realms to choose from. */
export function RealmChoice(): JSX.Element | null {
  const [realms, setRealms] = useState<RealmListing[]>([]);
  useEffect(() => {
    fetch('realms')
      .then((response) => response.json())
      .then(setRealms, () => undefined);
  }, []);
  const chosen = new URLSearchParams(location.search).get('realm') ?? realms.find(({ usual }) => usual)?.name;
  if (realms.every(({ name }) => name === chosen)) return null;
  return (
    <nav class="aside" aria-label={TEXT.entry.realms}>
      <span>{TEXT.entry.realms}:</span>
      {realms.map(({ name, players, node }) => {
        const label = `${name} (${node === null ? TEXT.entry.realmAway : TEXT.entry.realmPlayers(players)})`;
        return name === chosen ? (
          <strong key={name} aria-current="true">
            {label}
          </strong>
        ) : (
          <a key={name} href={`?realm=${encodeURIComponent(name)}`}>
            {label}
          </a>
        );
      })}
    </nav>
  );
}
