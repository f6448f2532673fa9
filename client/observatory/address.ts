// The page and its choices live in the fragment, so that any view can be bookmarked.
import { signal } from '@preact/signals';

export const PAGES = [
  'map',
  'characters',
  'groups',
  'chronicle',
  'siege',
  'economy',
  'charts',
  'events',
  'talk',
  'reports',
  'console',
] as const;
export type Page = (typeof PAGES)[number];

interface Address {
  page: Page;
  choices: URLSearchParams;
  /** Of a setup link. */
  secret: string | null;
}

function readAddress(): Address {
  const [name = '', query] = location.hash.slice(1).split('?');
  return {
    page: PAGES.find((page) => page === name) ?? 'map',
    choices: new URLSearchParams(query),
    secret: /^setup=(.+)/.exec(name)?.[1] ?? null,
  };
}

export const address = signal(readAddress());
addEventListener('hashchange', () => {
  address.value = readAddress();
});

export function chosen(key: 'who' | 'zone' | 'report'): string {
  return address.value.choices.get(key) ?? '';
}

export function linkTo(page: Page, choices: { who?: string; zone?: string; report?: string } = {}): string {
  const query = String(new URLSearchParams(Object.entries(choices).filter(([, value]) => value !== '')));
  return query === '' ? `#${page}` : `#${page}?${query}`;
}

/** Leaves no step in the browser's history. */
export function replaceAddress(link: string): void {
  history.replaceState(null, '', link);
  address.value = readAddress();
}
