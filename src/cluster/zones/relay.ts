import type { Settings } from '../../content/settings.ts';
import type { SyncPort } from '../../threads/sync-port.ts';
import type { NatsAddress } from '../nats.ts';

export interface RelayData {
  address: NatsAddress;
  build: string;
  settings: Settings;
  /** The node that holds the realm, if one does. */
  ownNode: string | null;
}

export type RelayEvent =
  | { type: 'joined'; name: string; syncPort: SyncPort }
  | { type: 'leaving'; name: string }
  | { type: 'refused'; name: string; cause: string }
  | { type: 'trouble'; cause: string }
  /** The nodes that were found at the start have joined, or will not. */
  | { type: 'looked' };

export type RelayCommand = { type: 'release'; name: string } | { type: 'close' };
