import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TOPICS, type Topic } from '../../../src/game/reports/protocol.ts';
import type { GameEvent } from '../../../src/protocol/events.ts';
import { useReport } from '../api.ts';
import { humanised, placeName, timeOfDay } from '../names.ts';
import { CharacterLink, Panel, Table } from '../widgets/parts.tsx';

/** These drown the rest in a full realm. */
const NOISY: Topic[] = ['fights', 'goods', 'progress', 'travel', 'plans'];
const PLACES = ['map', 'from', 'place'];

function detailsOf(event: GameEvent): string {
  if (event.type === 'EMOTE') return `/${event.emote} ${event.target ?? ''}`;
  if (event.type === 'PLUGIN_NOTICE') return `[${event.plugin}${event.actor ? '' : ' to everyone'}] ${event.text}`;
  if (event.type === 'CHAT') {
    const channel = event.channel === 'sucheNachGruppe' ? 'lfg' : event.channel;
    return `[${channel}${event.target ? ` to ${event.target}` : ''}] ${event.text}`;
  }
  const { type: _type, actor: _actor, ...facts } = event;
  return Object.entries(facts)
    .filter(([, value]) => value !== null && String(value) !== '')
    .map(([key, value]) => {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      return `${humanised(key).toLowerCase()}: ${PLACES.includes(key) ? placeName(text) : text}`;
    })
    .join(' · ');
}

export function EventsPage(): JSX.Element {
  const [topics, setTopics] = useState(TOPICS.filter((topic) => !NOISY.includes(topic)));
  const [text, setText] = useState('');
  const [held, setHeld] = useState(false);
  const entries = useReport('events', { topics: topics.join(), text }, held ? null : 1000) ?? [];
  const toggle = (topic: Topic): void =>
    setTopics(topics.includes(topic) ? topics.filter((other) => other !== topic) : [...topics, topic]);
  return (
    <Panel title="Events" note="newest first, without people's private chat; recorded while an observatory is open">
      <div class="actions">
        <input
          type="search"
          aria-label="Filter"
          placeholder="Name, word or kind…"
          maxLength={200}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        {TOPICS.map((topic) => (
          <label key={topic} class="tag">
            <input type="checkbox" checked={topics.includes(topic)} onChange={() => toggle(topic)} />
            {humanised(topic)}
          </label>
        ))}
        <button type="button" aria-pressed={held} onClick={() => setHeld(!held)}>
          Hold still
        </button>
      </div>
      <Table
        columns={['Time', 'Event', 'Who', 'Details']}
        rows={entries.map(({ number, clock, event }) => ({
          key: number,
          cells: [
            timeOfDay(clock),
            humanised(event.type),
            event.actor && <CharacterLink name={event.actor} />,
            detailsOf(event),
          ],
        }))}
        empty="Nothing of the kind has happened yet."
      />
    </Panel>
  );
}
