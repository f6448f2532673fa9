/** Why a bot changes its guild. */
export const MOTIVES = ['losing', 'stingy', 'grudge', 'friends', 'split', 'dwindled'] as const;
export type Motive = (typeof MOTIVES)[number];

/** `from` and `to` are guilds, or null for none. `about` is the master or the friend who is behind it. */
export type PoliticsEvent = {
  type: 'GUILD_CHANGED';
  actor: string;
  from: string | null;
  to: string | null;
  cause: Motive;
  about: string;
};

export const POLITICS_EVENTS: readonly PoliticsEvent['type'][] = ['GUILD_CHANGED'];

declare module '../../protocol/extensions.ts' {
  interface Events {
    politics: PoliticsEvent;
  }
}
