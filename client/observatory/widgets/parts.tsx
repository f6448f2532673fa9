// The small pieces that the pages share.
import type { ComponentChildren, JSX } from 'preact';
import type { Intent } from '../../../src/content/schema/bots.ts';
import { linkTo } from '../address.ts';
import { lookOfIntent } from '../names.ts';

interface PanelProps {
  title: string;
  note?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Panel({ title, note, class: kind = '', children }: PanelProps): JSX.Element {
  return (
    <section class={`panel ${kind}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {note && <span class="dim">{note}</span>}
      </header>
      {children}
    </section>
  );
}

interface TableProps {
  columns: string[];
  rows: { key: string | number; cells: ComponentChildren[] }[];
  /** Shown in its place while there are no rows. */
  empty: string;
}

export function Table({ columns, rows, empty }: TableProps): JSX.Element {
  if (rows.length === 0) return <p class="dim">{empty}</p>;
  return (
    <div class="scroll">
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, cells }) => (
            <tr key={key}>
              {columns.map((column, index) => (
                <td key={column}>{cells[index]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Facts({ facts }: { facts: [string, ComponentChildren][] }): JSX.Element {
  return <dl>{facts.flatMap(([term, value]) => [<dt key={term}>{term}</dt>, <dd key={`${term} is`}>{value}</dd>])}</dl>;
}

export function CharacterLink({ name }: { name: string }): JSX.Element {
  return (
    <a class="who" href={linkTo('characters', { who: name })}>
      {name}
    </a>
  );
}

export function Swatch({ colour }: { colour: string }): JSX.Element {
  return <i class="swatch" style={{ background: colour }} />;
}

export function IntentTag({ intent }: { intent: Intent | null }): JSX.Element | null {
  if (!intent) return null;
  return (
    <span class="tag">
      <Swatch colour={lookOfIntent(intent).colour} />
      {` ${lookOfIntent(intent).name}`}
    </span>
  );
}

export function Bar({ share, caption, colour }: { share: number; caption: string; colour?: string }): JSX.Element {
  return (
    <span class="gauge">
      <i style={{ width: `${100 * Math.min(1, share)}%`, background: colour }} />
      <span>{caption}</span>
    </span>
  );
}
