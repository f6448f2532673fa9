import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MAP_KINDS, type MapKind } from '../../../src/content/world-map.ts';
import type { Pulse, ZoneHeading } from '../../../src/game/reports/protocol.ts';
import { chosen, linkTo, replaceAddress } from '../address.ts';
import { useReport } from '../api.ts';
import { LiveMap } from '../map/live-map.tsx';
import { REPORT_MS } from '../map/viewer.ts';
import { atlas, placeName } from '../names.ts';
import { CharacterLink, Panel } from '../widgets/parts.tsx';
import { BotActivity, CharacterSummary } from './character-details.tsx';

const KIND_NAMES: Record<MapKind, string> = {
  capital: 'Cities',
  wild: 'The wild',
  castle: 'Castle',
  arena: 'Arenas',
  dungeon: 'Dungeons',
  raid: 'Raids',
};

function ZoneList({ zones, shown }: { zones: ZoneHeading[]; shown: string | undefined }): JSX.Element {
  const kindOf = ({ map }: ZoneHeading): MapKind | undefined => atlas.value.maps.find(({ id }) => id === map)?.kind;
  const hosts = [...new Set(zones.map(({ host }) => host))].sort();
  const isSpread = hosts.length > 1;
  return (
    <nav class="panel choices scroll" aria-label="Zones">
      {MAP_KINDS.filter((kind) => zones.some((zone) => kindOf(zone) === kind)).map((kind) => (
        <div key={kind}>
          <h3>{KIND_NAMES[kind]}</h3>
          {zones
            .filter((zone) => kindOf(zone) === kind)
            .map(({ id, map, copy, characters, host }) => (
              <a key={id} href={linkTo('map', { zone: id })} aria-current={id === shown}>
                <span>
                  {placeName(map)} {copy !== null && <small>#{copy}</small>} {isSpread && <small>on {host}</small>}
                </span>
                <b>{characters || ''}</b>
              </a>
            ))}
        </div>
      ))}
      <h3>Running on</h3>
      {hosts.map((host) => {
        const own = zones.filter((zone) => zone.host === host);
        return (
          <p key={host} class="dim">
            {host}: {own.length} zones, {own.reduce((sum, { characters }) => sum + characters, 0)} characters
          </p>
        );
      })}
    </nav>
  );
}

function Chosen({ who, zone, following }: { who: string; zone: string; following: boolean }): JSX.Element | null {
  const dossier = useReport('character', { who }, 1000);
  if (!dossier) return null;
  return (
    <Panel title={dossier.name} class="chosen">
      <div class="actions">
        <a class="button" href={linkTo('map', following ? { zone, who } : { who })}>
          {following ? 'Stop following' : 'Follow'}
        </a>
        <a class="button" href={linkTo('characters', { who })}>
          Details
        </a>
      </div>
      <CharacterSummary dossier={dossier} />
      {dossier.mind && <BotActivity mind={dossier.mind} />}
      {dossier.party && (
        <p class="names">
          <span class="dim">Group:</span>
          {dossier.party.members.map(({ name }) => (
            <CharacterLink key={name} name={name} />
          ))}
        </p>
      )}
    </Panel>
  );
}

/** With someone chosen and no zone, the camera follows them. */
export function MapPage({ pulse: { zones } }: { pulse: Pulse }): JSX.Element {
  const busiest = useRef(zones.toSorted((a, b) => b.characters - a.characters)[0]?.id ?? '');
  const who = chosen('who');
  const following = who !== '' && chosen('zone') === '';
  const report = useReport('zone', { who, zone: following ? '' : chosen('zone') || busiest.current }, REPORT_MS);
  const zone = report?.zone ?? '';
  return (
    <>
      <ZoneList zones={zones} shown={report?.zone} />
      {report && (
        <LiveMap
          report={report}
          chosen={who}
          following={following}
          onChoose={(name) => replaceAddress(linkTo('map', { zone, who: name }))}
          onSteer={() => replaceAddress(linkTo('map', { zone, who }))}
        />
      )}
      {report === null && (
        <p class="panel vacancy">{following ? `${who} is not in the world.` : 'This copy has closed.'}</p>
      )}
      {who !== '' && <Chosen who={who} zone={zone} following={following} />}
    </>
  );
}
