import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CHANNELS } from '../../../../src/features/chat/protocol.ts';
import type { Channel } from '../../../../src/protocol/commands.ts';
import { MAX_CHAT_LENGTH } from '../../../../src/protocol/fields.ts';
import { lastAnswer } from '../../feature.ts';
import type { Game, WorldAndFeatures } from '../../game.ts';
import { menuOpener } from '../../hud/character-menu.tsx';
import { Parts, partsIn } from '../../hud/parts.tsx';
import { isOnWorld, isTyping } from '../../input/focus.ts';
import { type ChatTab, LINES_KEPT, tabOf } from '../../messages/message-log.ts';
import { TEXT } from '../../text/text.ts';
import { ChatTabs } from './chat-tabs.tsx';
import { CHAT_TEXT } from './text.ts';

/** Where plain words go once a tab is chosen. */
const CHANNEL_OF: Record<ChatTab, Channel> = {
  all: 'say',
  party: 'party',
  guild: 'guild',
  whispers: 'whisper',
  log: 'say',
};

/** Those on which the player can speak just now. */
function channelsOf({ features, world }: WorldAndFeatures): Channel[] {
  const open: Partial<Record<Channel, boolean>> = { whisper: false };
  for (const { rules } of features) Object.assign(open, rules?.channels?.(world));
  return CHANNELS.filter((channel) => open[channel] ?? true);
}

/** Its one child is laid out from the bottom, so it follows new lines unless it has been scrolled back. */
function Log(game: Game): JSX.Element {
  const { messages, windows, commands, features } = game;
  const LineText = lastAnswer(features, (feature) => feature.LineText);
  const tab = messages.tab.value;
  const lines = messages.lines.value.filter((line) => tab === 'all' || tabOf(line) === tab).slice(-LINES_KEPT);
  return (
    <div class="log" role="log" aria-label={TEXT.chat.log}>
      <div>
        {lines.map(({ id, tone, text, speaker, action, stock }) => (
          <p key={id} class={`tone-${tone}`}>
            {speaker && (
              <button
                type="button"
                class="speaker"
                tabIndex={-1}
                onClick={menuOpener(windows, speaker.name)}
                onContextMenu={menuOpener(windows, speaker.name)}
              >
                {speaker.label}
              </button>
            )}{' '}
            {LineText && stock ? <LineText {...game} line={{ tone, text, speaker, stock }} /> : text}
            {speaker && action && (
              <button
                type="button"
                class="answer"
                aria-label={`${action.label()}: ${speaker.name}`}
                onClick={() => void commands.send(action.command)}
              >
                {action.label()}
              </button>
            )}
          </p>
        ))}
      </div>
    </div>
  );
}

export function Chat(game: Game): JSX.Element {
  const { features, world, messages, commands } = game;
  const input = useRef<HTMLInputElement>(null);
  const lastSent = useRef('');
  /** The line that was put back into the box, as it did not go through. */
  const unsent = useRef('');
  const [channel, setChannel] = useState<Channel>('say');
  // The chosen one stays, so that words meant for it are refused rather than said aloud.
  const channels = [...new Set([...channelsOf({ features, world }), channel])];
  const draft = messages.draft.value;
  const correspondent =
    channel === 'whisper' ? messages.lines.value.findLast(({ tone }) => tone === 'whisper')?.speaker?.name : undefined;

  // Whatever starts a line, as the menu's Whisper does, also moves the cursor here.
  useLayoutEffect(() => {
    if (draft && draft !== unsent.current) input.current?.focus();
    unsent.current = '';
  }, [draft]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const opens = event.key === '/' || (event.key === 'Enter' && isOnWorld(event));
      if (!opens || isTyping(event)) return;
      event.preventDefault();
      if (event.key === '/') messages.draft.value = '/';
      input.current?.focus();
      // Enter sends again what was left in the box, and typing replaces it.
      if (event.key === 'Enter') input.current?.select();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [messages]);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const text = messages.draft.value.trim();
    messages.draft.value = '';
    input.current?.blur();
    if (!text) return;
    lastSent.current = text;
    if ((await commands.type(text, channel)) || messages.draft.value !== '') return;
    unsent.current = text;
    messages.draft.value = text;
  };
  const recall = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowUp') return;
    event.preventDefault();
    messages.draft.value = lastSent.current;
  };

  return (
    <section class="panel chat">
      <ChatTabs
        messages={messages}
        onPick={(tab) => {
          messages.show(tab);
          setChannel(CHANNEL_OF[tab]);
        }}
      />
      <Log {...game} />
      <Parts parts={partsIn(game, (hud) => hud.chat)} props={game} />
      <form onSubmit={submit}>
        <select
          class={`tone-${channel}`}
          aria-label={CHAT_TEXT.channel}
          value={channel}
          onChange={(event) => {
            setChannel(channels[event.currentTarget.selectedIndex] ?? 'say');
            input.current?.focus();
          }}
        >
          {channels.map((option) => (
            <option key={option} value={option}>
              {CHAT_TEXT.channels[option]}
            </option>
          ))}
        </select>
        <input
          ref={input}
          aria-label={CHAT_TEXT.input}
          placeholder={correspondent ? CHAT_TEXT.replyTo(correspondent) : CHAT_TEXT.placeholder}
          maxLength={MAX_CHAT_LENGTH}
          autocomplete="off"
          value={draft}
          onInput={(event) => {
            const { value } = event.currentTarget;
            // The name goes in with the first letter, so that another's whisper cannot catch the reply.
            const isReply = correspondent && draft === '' && /^[^/.]/.test(value);
            messages.draft.value = isReply ? `/whisper ${correspondent} ${value}` : value;
          }}
          onKeyDown={recall}
        />
      </form>
    </section>
  );
}
