import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pulse } from '../../../src/game/reports/protocol.ts';
import { chosen, linkTo } from '../address.ts';
import { useReport } from '../api.ts';
import { MarkerIcon } from '../map/marker-icon.tsx';
import { factionMarker } from '../map/markers.ts';
import { atlas, count, nameIn, placeName } from '../names.ts';
import { IntentTag, Panel } from '../widgets/parts.tsx';
import { CharacterDetails } from './character-details.tsx';

export function CharactersPage({ pulse }: { pulse: Pulse }): JSX.Element {
  const [text, setText] = useState('');
  const found = useReport('characters', { text }, 3000);
  const who = chosen('who');
  return (
    <>
      <Panel title="Characters" note={found && `${found.characters.length} of ${count(found.total)}`}>
        <input
          type="search"
          aria-label="Search"
          placeholder="Name, guild, class, map, intent, person…"
          maxLength={200}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <nav class="choices scroll" aria-label="Found">
          {found?.characters.map(({ id, name, faction, level, class: calling, map, online, bot, intent }) => (
            <a key={id} href={linkTo('characters', { who: name })} aria-current={name === who}>
              <span>
                <MarkerIcon marker={factionMarker(faction)} /> <b>{name}</b>
                <br />
                <small>
                  {level} {nameIn(atlas.value.classes, calling)}, {online ? placeName(map) : 'offline'}
                </small>
              </span>
              {bot ? <IntentTag intent={intent} /> : <span class="good">Person</span>}
            </a>
          ))}
        </nav>
      </Panel>
      {who === '' ? (
        <p class="panel vacancy">Choose someone to see their day, what they are doing, and why.</p>
      ) : (
        <CharacterDetails who={who} clock={pulse.clock} />
      )}
    </>
  );
}
