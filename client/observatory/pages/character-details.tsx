import type { JSX } from 'preact';
import { TRAITS } from '../../../src/content/schema/bots.ts';
import type { Dossier, Mind } from '../../../src/game/reports/protocol.ts';
import { DAY_MS, hourOf } from '../../../src/kernel/time.ts';
import { linkTo } from '../address.ts';
import { useReport } from '../api.ts';
import { LineButton } from '../console/transcript.tsx';
import { MarkerIcon } from '../map/marker-icon.tsx';
import { factionMarker } from '../map/markers.ts';
import { atlas, count, duration, humanised, lookOfIntent, nameIn, placeName } from '../names.ts';
import { Bar, CharacterLink, Facts, IntentTag, Panel, Table } from '../widgets/parts.tsx';
import { Chronicle } from './chronicle.tsx';
import { Ties } from './ties.tsx';

const SOURCES: Record<Mind['source'], string> = { plan: 'its plan', manual: 'an operator', leader: 'its leader' };

export function CharacterSummary({ dossier }: { dossier: Dossier }): JSX.Element {
  const { level, faction, map, x, y, health, maxHealth, zen, guild, account, online, bot } = dossier;
  const marker = factionMarker(faction);
  return (
    <Facts
      facts={[
        [
          bot ? 'Bot' : 'Person',
          `Level ${level} ${nameIn(atlas.value.classes, dossier.class)}${account ? `, account ${account}` : ''}`,
        ],
        [
          'Of',
          <>
            <MarkerIcon marker={marker} /> {marker.name}
            {guild && `, guild ${guild}`}
          </>,
        ],
        ['At', `${placeName(map)} ${x}, ${y}${online ? '' : ' (offline)'}`],
        ['Health', <Bar key="health" share={health / maxHealth} caption={`${count(health)} / ${count(maxHealth)}`} />],
        ['Zen', count(zen)],
      ]}
    />
  );
}

function routeText({ route }: Mind): string {
  if (route === null) return 'There is no way from here.';
  return route.map(({ by, map }) => `${by} to ${placeName(map)}`).join(' → ') || 'No crossing ahead.';
}

export function BotActivity({ mind }: { mind: Mind }): JSX.Element {
  return (
    <Facts
      facts={[
        ['Doing', <b key="doing">{mind.doing}</b>],
        ['Why', mind.reason],
        [
          'Intent',
          <>
            <IntentTag intent={mind.intent} /> <span class="dim">from {SOURCES[mind.source]}</span>
          </>,
        ],
        ['Place', placeName(mind.place)],
        ['Route', routeText(mind)],
      ]}
    />
  );
}

function Timeline({ day, clock }: { day: Mind['day']; clock: number }): JSX.Element {
  if (day.length === 0) return <p class="dim">It has no plan for today.</p>;
  return (
    <div class="scroll">
      <ol class="timeline">
        {day.map(({ hour, intent, place }) => (
          <li
            key={hour}
            title={`${hour}:00 ${lookOfIntent(intent).name}, ${placeName(place)}`}
            aria-current={hour === hourOf(clock) && 'time'}
          >
            <small>{hour}</small>
            <span style={{ background: lookOfIntent(intent).colour }}>
              <b>{lookOfIntent(intent).name}</b>
              {placeName(place.split('/')[0] ?? place)}
            </span>
          </li>
        ))}
        <li class="now" aria-hidden="true" style={{ left: `${(100 * (clock % DAY_MS)) / DAY_MS}%` }} />
      </ol>
    </div>
  );
}

function Actions({ dossier: { name, account, online } }: { dossier: Dossier }): JSX.Element {
  const sanctions = useReport('sanctions', {}, 5000) ?? [];
  const kinds = sanctions.filter((sanction) => sanction.account === account).map(({ kind }) => kind);
  return (
    <div class="actions">
      <a class="button" href={linkTo('map', { who: name })}>
        Follow on the map
      </a>
      {online && <LineButton line={`kick ${name}`} label="Kick" />}
      {!online && account === null && <LineButton line={`login ${name}`} label="Bring back" />}
      {account !== null && (
        <>
          {kinds.includes('mute') ? (
            <LineButton line={`unmute ${name}`} label="Unmute" />
          ) : (
            <LineButton line={`mute ${name} 1h`} label="Mute for an hour" />
          )}
          {kinds.includes('ban') ? (
            <LineButton line={`unban ${name}`} label="Unban" />
          ) : (
            <LineButton line={`ban ${name}`} label="Ban" question={`Ban the account ${account} until you lift it?`} />
          )}
        </>
      )}
    </div>
  );
}

function Progress({ dossier: { build, quests } }: { dossier: Dossier }): JSX.Element {
  const listed = (names: string[]): string => names.join(', ') || 'None';
  return (
    <Panel title="Build and quests">
      <Facts
        facts={[
          ['Specialisation', build.spec ?? 'None'],
          ['Gear score', count(build.gearScore)],
          ['Talents', listed(build.talents)],
          ['Abilities', listed(build.abilities)],
          ['Quests', listed(quests.held)],
          ['Completed', count(quests.completed)],
        ]}
      />
    </Panel>
  );
}

function Group({ party }: { party: Dossier['party'] }): JSX.Element {
  const rows = (party?.members ?? []).map(({ name, level, class: calling, map, online }) => ({
    key: name,
    cells: [
      <CharacterLink key={name} name={name} />,
      `${level} ${nameIn(atlas.value.classes, calling)}`,
      online ? placeName(map) : 'offline',
    ],
  }));
  return (
    <Panel title="Group" note={party && `led by ${party.leader}, order: ${party.order}`}>
      <Table columns={['Member', 'Level', 'Where']} rows={rows} empty="In no group." />
    </Panel>
  );
}

function Thoughts({ mind: { switches, traits } }: { mind: Mind }): JSX.Element {
  return (
    <>
      <Panel title="Last switches">
        <Table
          columns={['Ago', 'To', 'Because']}
          rows={switches
            .toReversed()
            .map(({ secondsAgo, to, reason }, key) => ({ key, cells: [duration(secondsAgo), to, reason] }))}
          empty="None yet."
        />
      </Panel>
      <Panel title="Traits">
        <Facts
          facts={TRAITS.map((trait) => [
            humanised(trait),
            <Bar key={trait} share={traits[trait]} caption={traits[trait].toFixed(2)} colour="#7d6538" />,
          ])}
        />
      </Panel>
    </>
  );
}

export function CharacterDetails({ who, clock }: { who: string; clock: number }): JSX.Element | null {
  const dossier = useReport('character', { who }, 1000);
  if (dossier === undefined) return null;
  if (dossier === null) return <p class="panel vacancy">There is no character {who}.</p>;
  const { mind } = dossier;
  return (
    <div class="board scroll">
      <Panel title={dossier.name}>
        <CharacterSummary dossier={dossier} />
        <Actions dossier={dossier} />
      </Panel>
      {mind && (
        <>
          <Panel title="Now">
            <BotActivity mind={mind} />
          </Panel>
          <Panel title="Day plan" class="wide">
            <Timeline day={mind.day} clock={clock} />
          </Panel>
        </>
      )}
      <Ties who={dossier.name} />
      <Chronicle key={dossier.name} title="Life story" who={dossier.name} />
      <Progress dossier={dossier} />
      <Group party={dossier.party} />
      {mind && <Thoughts mind={mind} />}
    </div>
  );
}
