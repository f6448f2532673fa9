// What the holder of a realm can be asked.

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

/** `prefix` is the `door` of the holder's entry in the registry. */
export function subjectOf(prefix: string, purpose: 'channels' | 'web' | 'console'): string {
  return `${prefix}.${purpose}`;
}
