import { signal } from '@preact/signals';

const STORED = 'muster.muted';

export const muted = signal(localStorage.getItem(STORED) === 'yes');

export function toggleMute(): void {
  muted.value = !muted.value;
  localStorage.setItem(STORED, muted.value ? 'yes' : 'no');
}
