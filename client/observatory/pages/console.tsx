import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { PASSWORD_MASK } from '../../../src/protocol/password-mask.ts';
import { useReport } from '../api.ts';
import { complete, lastWordOf } from '../console/completion.ts';
import { LineButton, send, transcript } from '../console/transcript.tsx';
import { atlas } from '../names.ts';
import { Panel, Table } from '../widgets/parts.tsx';

const MOST_OFFERED = 24;

function Transcript(): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const exchanges = transcript.value;
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [exchanges]);
  return (
    <div class="transcript scroll" role="log" ref={log}>
      {exchanges.map(({ number, line, ok, text }) => (
        <div key={number}>
          <code>› {line}</code>
          <pre class={ok ? '' : 'bad'}>{text}</pre>
        </div>
      ))}
    </div>
  );
}

function Sanctions(): JSX.Element {
  const rows = (useReport('sanctions', {}, 5000) ?? []).map(({ account, kind, until }) => ({
    key: `${kind} ${account}`,
    cells: [
      account,
      kind,
      until ? new Date(until).toLocaleString('en-GB') : 'it is lifted',
      <LineButton key="lift" line={`un${kind} account=${account}`} label="Lift" />,
    ],
  }));
  return (
    <Panel title="Mutes and bans" class="sanctions">
      <Table columns={['Account', 'Kind', 'Until', '']} rows={rows} empty="None is in force." />
    </Panel>
  );
}

export function ConsolePage(): JSX.Element {
  const [line, setLine] = useState('');
  /** How many lines back the arrow keys have gone. */
  const recalled = useRef(0);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  const begun = lastWordOf(line);
  const names = useReport('characters', { text: begun.slice(0, 40) }, null)?.characters.map(({ name }) => name) ?? [];
  const { words, lines } = complete(line, { ...atlas.value, names });

  const take = (word: string): void => {
    setLine(`${line.slice(0, line.length - begun.length)}${word} `);
    input.current?.focus();
  };
  const recall = (steps: number): void => {
    const earlier = transcript.value;
    recalled.current = Math.min(earlier.length, Math.max(0, recalled.current + steps));
    // Sent again, the mask would become the password.
    setLine(earlier[earlier.length - recalled.current]?.line.split(PASSWORD_MASK)[0] ?? '');
  };
  const onKey = (event: KeyboardEvent): void => {
    // With no word begun, Tab moves on as it does elsewhere.
    if (event.key === 'Tab' && !event.shiftKey && begun !== '' && words[0]) take(words[0]);
    else if (event.key === 'ArrowUp') recall(1);
    else if (event.key === 'ArrowDown') recall(-1);
    else return;
    event.preventDefault();
  };

  return (
    <>
      <Panel title="Console" note="Tab completes a word; ↑ and ↓ bring back earlier lines">
        <Transcript />
        <form
          class="actions"
          onSubmit={(event) => {
            event.preventDefault();
            if (line.trim() !== '') void send(line.trim());
            recalled.current = 0;
            setLine('');
          }}
        >
          <input
            ref={input}
            aria-label="Console line"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            maxLength={1000}
            value={line}
            onInput={(event) => setLine(event.currentTarget.value)}
            onKeyDown={onKey}
          />
          <button type="submit">Send</button>
        </form>
        <ul class="actions completions" aria-label="Completions">
          {words.slice(0, MOST_OFFERED).map((word) => (
            <li key={word}>
              <button type="button" onClick={() => take(word)}>
                {word}
              </button>
            </li>
          ))}
          {words.length > MOST_OFFERED && <li class="dim">and {words.length - MOST_OFFERED} more</li>}
        </ul>
      </Panel>
      <div class="stack">
        <Panel title="Lines" class="manual">
          <ul class="scroll">
            {lines.map(({ usage, summary }) => (
              <li key={usage}>
                <code>{usage}</code>
                <p class="dim">{summary}</p>
              </li>
            ))}
          </ul>
        </Panel>
        <Sanctions />
      </div>
    </>
  );
}
