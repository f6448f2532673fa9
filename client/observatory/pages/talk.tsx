import type { JSX } from 'preact';
import type { Slots } from '../../../src/features/talk/protocol.ts';
import { useReport } from '../api.ts';
import { timeOfDay } from '../names.ts';
import { CharacterLink, Panel, Table } from '../widgets/parts.tsx';

function slotsText(slots: Slots): string {
  return Object.entries(slots)
    .map(([slot, value]) => ` · ${slot}: ${value}`)
    .join('');
}

export function TalkPage(): JSX.Element {
  const { answers = [], missed = [] } = useReport('talk', {}, 2000) ?? {};
  return (
    <>
      <Panel title="Answers" note="newest first; only lines said in public">
        <Table
          columns={['Time', 'Person', 'Said', 'Bot', 'Understood', 'Answered so because']}
          rows={answers.map(({ clock, event }, index) => ({
            key: index,
            cells: [
              timeOfDay(clock),
              <CharacterLink key="person" name={event.target} />,
              event.text,
              <CharacterLink key="bot" name={event.actor} />,
              `${event.meaning}${slotsText(event.slots)}`,
              event.reason,
            ],
          }))}
          empty="No bot has answered a public line since the server started."
        />
      </Panel>
      <Panel
        title="Not understood"
        note="the commonest public lines since the server started; a pack's talk files can add their words"
      >
        <Table
          columns={['Times', 'Line']}
          rows={missed.map(({ text, count }) => ({ key: text, cells: [count, text] }))}
          empty="Every public line has been understood."
        />
      </Panel>
    </>
  );
}
