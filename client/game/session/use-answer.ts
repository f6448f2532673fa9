import { useEffect, useState } from 'preact/hooks';
import type { Reply, Request, Send } from './connection.ts';

const REFRESH_MS = 4000;

/** The latest reply to a question that is asked again now and then. `delayMs` lets typing finish first. It is asked at once when `revision` changes. */
export function useAnswer(ask: Send, question: Request, delayMs = 0, revision = ''): Reply | null {
  const [reply, setReply] = useState<Reply | null>(null);
  useEffect(() => {
    let wanted = true;
    const refresh = (): void => void ask(question).then((latest) => wanted && setReply(latest));
    const [first, later] = [setTimeout(refresh, delayMs), setInterval(refresh, REFRESH_MS)];
    return () => {
      wanted = false;
      clearTimeout(first);
      clearInterval(later);
    };
  }, [JSON.stringify(question), revision]);
  return reply;
}
