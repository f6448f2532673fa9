import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dateOf } from '../../../src/kernel/time.ts';
import { useReport } from '../api.ts';
import { timeOfDay } from '../names.ts';
import { CharacterLink, Panel, Table } from '../widgets/parts.tsx';

/** With an empty `who`, about anyone. */
export function Chronicle({ title, who }: { title: string; who: string }): JSX.Element {
  /** The last entry of each page that has been turned. */
  const [turned, setTurned] = useState<number[]>([]);
  const page = useReport('chronicle', { who, number: String(turned.at(-1) ?? 0) }, 5000);
  const rows = (page?.entries ?? []).map(({ id, at, text, who: names, causes }) => ({
    key: id,
    cells: [
      `${dateOf(at)} ${timeOfDay(at)}`,
      text.en,
      <span key="who" class="names">
        {names.slice(0, 5).map((name) => (
          <CharacterLink key={name} name={name} />
        ))}
      </span>,
      <small key="causes">{causes.map((cause) => cause.text.en).join(' ')}</small>,
    ],
  }));
  return (
    <Panel title={title} class="wide">
      <Table columns={['When', 'What', 'Who', 'Because']} rows={rows} empty="The chronicle has nothing yet." />
      {(page?.hasMore || turned.length > 0) && (
        <div class="actions">
          <button type="button" disabled={turned.length === 0} onClick={() => setTurned(turned.slice(0, -1))}>
            Newer
          </button>
          <button
            type="button"
            disabled={!page?.hasMore}
            onClick={() => setTurned([...turned, page?.entries.at(-1)?.id ?? 1])}
          >
            Older
          </button>
        </div>
      )}
    </Panel>
  );
}

export function ChronicleBoard(): JSX.Element {
  return (
    <div class="board scroll">
      <Chronicle title="Chronicle" who="" />
    </div>
  );
}
