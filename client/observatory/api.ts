import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Answer, Pass, Reports } from '../../src/game/reports/protocol.ts';

const TOKEN = 'muster.observatory';
/** For a gateway, which leads to several. */
const REALM = new URLSearchParams(location.search).get('realm');
const RETRY_MS = 2000;
const NO_ANSWER = 'The realm does not answer.';

export const token = signal(localStorage.getItem(TOKEN));
/** Why the last login failed, or was ended by the server. */
export const refusal = signal<string | null>(null);
export const reachable = signal(true);
/** Goes up with every console line, so that reports are fetched again at once. */
const changes = signal(0);

type Query = Record<string, string>;
type Result<Value> = { ok: true; value: Value } | { ok: false; message: string };

function keepToken(value: string | null): void {
  if (value === null) localStorage.removeItem(TOKEN);
  else localStorage.setItem(TOKEN, value);
  token.value = value;
}

async function call<Value>(path: string, body?: object): Promise<Result<Value>> {
  const shown = token.value;
  try {
    const response = await fetch(`/observatory/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        authorization: `Bearer ${shown ?? ''}`,
        ...(REALM && { 'muster-realm': REALM }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    reachable.value = response.status !== 503;
    if (response.ok) return { ok: true, value: answer };
    const message = String(answer.message);
    if ((response.status === 401 || response.status === 403) && shown !== null && shown === token.value) {
      refusal.value = message;
      keepToken(null);
    }
    return { ok: false, message };
  } catch {
    reachable.value = false;
    return { ok: false, message: NO_ANSWER };
  }
}

/** With the secret of a setup link, it first creates the account. */
export async function logIn(account: string, password: string, secret: string | null): Promise<boolean> {
  const result = await (secret === null
    ? call<Pass>('login', { account, password })
    : call<Pass>('setup', { account, password, secret }));
  refusal.value = result.ok ? null : result.message;
  if (result.ok) keepToken(result.value.token);
  return result.ok;
}

export function logOut(): void {
  void call('logout', {});
  keepToken(null);
}

export async function runLine(line: string): Promise<Answer> {
  const result = await call<Answer>('console', { line });
  changes.value++;
  return result.ok ? result.value : { ok: false, text: result.message };
}

/**
 * Undefined until the first answer. While the query changes, the last answer stands.
 * With `everyMs` null it is fetched once.
 */
export function useReport<Name extends keyof Reports>(
  name: Name,
  query: Query,
  everyMs: number | null,
): Reports[Name] | undefined {
  const [report, setReport] = useState<Reports[Name]>();
  const path = `${name}?${new URLSearchParams(query)}`;
  const round = everyMs === null ? 0 : changes.value;
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    const refresh = async (): Promise<void> => {
      const result = await call<Reports[Name]>(path);
      if (!wanted) return;
      if (result.ok) setReport(result.value);
      const delay = result.ok ? everyMs : RETRY_MS;
      if (delay !== null) timer = window.setTimeout(refresh, delay);
    };
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, everyMs, round]);
  return report;
}
