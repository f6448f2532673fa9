import type { Sprite, Subject } from './subjects.ts';

export interface BakeOrder {
  key: string;
  subject: Subject;
}

export type BakeResult = { key: string; sprite: Sprite } | { key: string; error: string };
