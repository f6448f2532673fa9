import type { JSX } from 'preact';
import { CHAT_TABS, type ChatTab, type Journal } from '../../messages/message-log.ts';
import { CHAT_TEXT } from './text.ts';

const SAYS = CHAT_TEXT;
const MOST_COUNTED = 9;

export function ChatTabs({ journal, onPick }: { journal: Journal; onPick: (tab: ChatTab) => void }): JSX.Element {
  return (
    <div class="chat-tabs" role="tablist" aria-label={SAYS.label}>
      {CHAT_TABS.map((tab) => {
        const unread = journal.unread.value[tab] ?? 0;
        return (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={tab === journal.tab.value}
            aria-label={unread > 0 ? SAYS.unread(SAYS.tabs[tab], unread) : undefined}
            onClick={() => onPick(tab)}
          >
            {SAYS.tabs[tab]}
            {unread > 0 && <b>{unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}</b>}
          </button>
        );
      })}
    </div>
  );
}
