import type { JSX } from 'preact';
import { CHAT_TABS, type ChatTab, type MessageLog } from '../../messages/message-log.ts';
import { CHAT_TEXT } from './text.ts';

const LABELS = CHAT_TEXT;
const MOST_COUNTED = 9;

export function ChatTabs({ messages, onPick }: { messages: MessageLog; onPick: (tab: ChatTab) => void }): JSX.Element {
  return (
    <div class="chat-tabs" role="tablist" aria-label={LABELS.label}>
      {CHAT_TABS.map((tab) => {
        const unread = messages.unread.value[tab] ?? 0;
        return (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={tab === messages.tab.value}
            aria-label={unread > 0 ? LABELS.unread(LABELS.tabs[tab], unread) : undefined}
            onClick={() => onPick(tab)}
          >
            {LABELS.tabs[tab]}
            {unread > 0 && <b>{unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}</b>}
          </button>
        );
      })}
    </div>
  );
}
