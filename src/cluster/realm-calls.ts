// What the holder of a realm can be asked.
import type { RealmEntry } from './registry.ts';

export interface WebRequest {
  method: 'GET' | 'POST';
  url: string;
  headers: Record<string, string>;
  body?: string;
  address: string;
}

export interface WebResponse {
  status: number;
  type: string;
  body: string;
}

export function subjectOf({ door }: Pick<RealmEntry, 'door'>, purpose: 'channels' | 'web' | 'console'): string {
  return `${door}.${purpose}`;
}
