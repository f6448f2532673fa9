import type { JSX } from 'preact';
import type { CauseView } from '../../../src/features/ties/protocol.ts';
import type { TieGraph } from '../../../src/game/reports/protocol.ts';
import type { Point } from '../../../src/kernel/geometry.ts';
import { STANDINGS } from '../../../src/protocol/people.ts';
import { linkTo } from '../address.ts';
import { useReport } from '../api.ts';
import { duration, placeName } from '../names.ts';
import { CharacterLink, Panel, Table } from '../widgets/parts.tsx';

const SIZE = { width: 460, height: 380 };
const RADIUS = { nearest: 70, farthest: 160 };

const colourOf = (strength: number): string => (strength > 0 ? 'var(--good)' : 'var(--bad)');

/** The character is in the middle. The stronger a tie, the nearer and thicker. */
function Graph({ who, graph: { ties, links } }: { who: string; graph: TieGraph }): JSX.Element {
  const centre = { x: SIZE.width / 2, y: SIZE.height / 2 };
  const places = new Map(
    ties.map(({ name, strength }, index) => {
      const angle = (2 * Math.PI * index) / ties.length;
      // Every other one stands further out, so that the names of the closest do not overlap.
      const radius =
        RADIUS.farthest - Math.abs(strength) * (RADIUS.farthest - RADIUS.nearest) * (index % 2 === 0 ? 1 : 0.5);
      return [name, { x: centre.x + 1.2 * radius * Math.sin(angle), y: centre.y - radius * Math.cos(angle) }];
    }),
  );
  const edge = (
    key: string,
    from: Point | undefined,
    to: Point | undefined,
    strength: number,
    opacity: number,
  ): JSX.Element => (
    <line
      key={key}
      x1={from?.x}
      y1={from?.y}
      x2={to?.x}
      y2={to?.y}
      stroke={colourOf(strength)}
      stroke-width={0.5 + 3 * Math.abs(strength)}
      opacity={opacity}
    />
  );
  return (
    <svg class="tie-graph" viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} role="img" aria-label={`The ties of ${who}`}>
      {links.map(({ from, to, strength }) => edge(`${from} ${to}`, places.get(from), places.get(to), strength, 0.15))}
      {ties.map(({ name, strength }) => edge(name, centre, places.get(name), strength, 0.6))}
      {[...places].map(([name, { x, y }]) => (
        <a key={name} href={linkTo('characters', { who: name })}>
          <text x={x} y={y}>
            {name}
          </text>
        </a>
      ))}
      <text x={centre.x} y={centre.y} class="own">
        {who}
      </text>
    </svg>
  );
}

function causeText({ deed, secondsAgo, place, about }: CauseView): string {
  if (STANDINGS.includes(deed)) return deed;
  return `${deed}${about ? ` (${about})` : ''}${place ? ` in ${placeName(place)}` : ''}, ${duration(secondsAgo)} ago`;
}

export function Ties({ who }: { who: string }): JSX.Element | null {
  const graph = useReport('ties', { who }, 3000);
  if (!graph) return null;
  const rows = graph.ties.map(({ name, strength, causes }) => ({
    key: name,
    cells: [
      <CharacterLink key={name} name={name} />,
      <span
        key="strength"
        class={strength > 0 ? 'good' : 'bad'}
      >{`${strength > 0 ? '+' : ''}${strength.toFixed(2)}`}</span>,
      causes.map(causeText).join('; '),
    ],
  }));
  return (
    <Panel title="Ties" note={String(rows.length)} class="wide">
      <div class="ties">
        {rows.length > 0 && <Graph who={who} graph={graph} />}
        <div class="scroll">
          <Table columns={['To', 'Strength', 'Causes']} rows={rows} empty="None yet." />
        </div>
      </div>
    </Panel>
  );
}
