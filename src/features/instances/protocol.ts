import { z } from 'zod';
import type { Grade } from '../../content/schema/instances.ts';
import { GRADES } from '../../content/schema/instances.ts';
import type { Point } from '../../kernel/geometry.ts';
import { command, entityField, idField } from '../../protocol/fields.ts';
import { refusalSchema } from '../../protocol/refusals.ts';
import type { Roles } from '../parties/protocol.ts';

/** The difficulty that a leader asks for. */
export const wishSchema = z.strictObject({
  grade: z.enum(GRADES),
  players: z.number(),
});

export type Wish = z.output<typeof wishSchema>;

export interface InstanceView {
  copy: number;
  /** Of its monsters. */
  level: number;
  grade: Grade;
  players: number;
  bosses: number;
  slain: number;
  wipes: number;
}

export interface QueueView {
  map: string;
  since: number;
  /** Null until the browser has looked. If the group is `full`, someone must make room. */
  missing: (Roles & { full: boolean }) | null;
  /** A group has been found, and is about to be taken in. */
  offered: boolean;
  /** Nobody within the range of levels has come, so the leader is asked whether any level will do. */
  stalled: boolean;
}

/** `resets` is on the realm's clock. */
export interface LockoutView {
  map: string;
  grade: Grade;
  resets: number;
}

/** A bot that only visits a dungeon pays for it with this. */
export const bruiseSchema = command('bruise', "Loses this share of one's greatest health, but never the last point.", {
  share: z.number().min(0).max(1),
});

export const instanceCommandSchema = z.discriminatedUnion('type', [
  command('difficulty', 'Sets the difficulty of dungeons and raids, for any party that one leads.', {
    grade: z.enum(GRADES),
    players: z.int().min(1).max(40),
  }),
  command('queue', 'Puts oneself, or the party that one leads, in the dungeon browser.', {
    wish: idField.nullable().describe('A map, `dungeon` or `raid`; null is `dungeon`.'),
    flexible: z
      .boolean()
      .optional()
      .describe('Would go to another map of that kind too, and lets others be served first.'),
    beside: entityField.optional().describe("Comes only to fill this leader's group."),
    anyLevel: z
      .boolean()
      .optional()
      .describe(
        'Takes bots of any level to fill the group. It may be sent while in the queue, which keeps the place there.',
      ),
  }),
  command('unqueue', 'Leaves the dungeon browser.', {}),
  command('exit', 'Leaves a dungeon or raid at once, for where its portal leads. The dead come out alive.', {}),
]);

export const instanceMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('barred'), who: z.number(), refusal: refusalSchema, ticket: z.null() }),
  z.strictObject({ type: z.literal('roll-call'), who: z.number(), ticket: z.null() }),
  z.strictObject({
    type: z.literal('boss-slain'),
    copy: z.number(),
    pack: z.number(),
    cleared: z.boolean(),
    present: z.array(z.number()),
  }),
  z.strictObject({ type: z.literal('readiness'), from: z.number(), ready: z.boolean() }),
]);

export type InstanceEvent =
  | { type: 'QUEUE_JOINED' | 'QUEUE_OFFER'; actor: string; map: string }
  /** If the group is `full`, someone must make room before it can be matched. */
  | { type: 'QUEUE_WAITING'; actor: string; missing: Roles; full: boolean }
  /** Seats are still empty, and only those within `levels` levels of the group may fill them. */
  | { type: 'QUEUE_STALLED'; actor: string; levels: number }
  | { type: 'QUEUE_LEFT'; actor: string; reason: 'left' | 'matched' | 'dropped' }
  | {
      type: 'INSTANCE_ENTERED' | 'INSTANCE_LEFT' | 'INSTANCE_CLEARED' | 'GROUP_WIPED';
      actor: string;
      map: string;
      copy: number;
    }
  | { type: 'INSTANCE_RELEASED'; actor: ''; map: string; copy: number }
  | { type: 'BOSS_KILLED'; actor: string; target: string; map: string; copy: number };

export const INSTANCE_EVENTS: readonly InstanceEvent['type'][] = [
  'QUEUE_JOINED',
  'QUEUE_OFFER',
  'QUEUE_WAITING',
  'QUEUE_STALLED',
  'QUEUE_LEFT',
  'INSTANCE_ENTERED',
  'INSTANCE_LEFT',
  'INSTANCE_CLEARED',
  'GROUP_WIPED',
  'INSTANCE_RELEASED',
  'BOSS_KILLED',
];

export const INSTANCE_REFUSALS = {
  'locked-out': 'A lockout binds you, or someone with you, to another copy until it resets.',
  'instance-full': 'It has no room for that many.',
  'too-many-instances': 'You have entered too many dungeons in the last hour.',
  'already-queued': 'You are in the queue already.',
  'not-queued': 'You are not in the queue.',
  'not-inside': 'You are in no dungeon or raid.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface Commands {
    instances: z.output<typeof instanceCommandSchema>;
  }
  interface InternalCommands {
    instances: z.output<typeof bruiseSchema>;
  }
  interface Messages {
    instances: z.output<typeof instanceMessageSchema>;
  }
  interface Events {
    instances: InstanceEvent;
  }
  interface Refusals {
    instances: keyof typeof INSTANCE_REFUSALS;
  }
  interface SelfViewFields {
    instance: InstanceView | null;
    /** In a dungeon or raid: where the first pack that is still alive belongs. */
    nextPack: Point | null;
    queue: QueueView | null;
    /** Its leader's, or its own. */
    difficulty: Wish;
    lockouts: LockoutView[];
  }
}
