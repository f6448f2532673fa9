import type { TickView } from '../../play/views/player-view.ts';
import type { Boards, EntityView, SelfView } from '../../protocol/views.ts';
import type { Delta, Stride } from '../../protocol/wire/deltas.ts';
import { type Patch, patchBetween } from '../../protocol/wire/patches.ts';

const STRIDE_FIELDS = new Set(['x', 'y', 'facing', 'arrives']);

interface Change {
  from: EntityView;
  patch: Patch | undefined;
  stride: Stride | null;
}

/** Nearby players share the same entity views, so each change is computed once a tick and cached for all of them. */
const worked = { tick: -1, changes: new Map<EntityView, Change>() };

function changeOf(from: EntityView, to: EntityView, tick: number): Change {
  if (worked.tick !== tick) Object.assign(worked, { tick, changes: new Map() });
  const known = worked.changes.get(to);
  if (known?.from === from) return known;
  const patch = patchBetween(from, to);
  const hasOnlyMoved = patch && Object.keys(patch).every((field) => STRIDE_FIELDS.has(field));
  const change: Change = {
    from,
    patch,
    stride: hasOnlyMoved ? [to.id, to.x, to.y, to.facing, to.arrives - tick] : null,
  };
  worked.changes.set(to, change);
  return change;
}

/** What one client has been shown of one zone. */
export class DeltaWriter {
  readonly zone: string;
  #self: SelfView | null = null;
  #boards: Boards | null = null;
  #shown: readonly EntityView[] = [];

  constructor(zone: string) {
    this.zone = zone;
  }

  write({ view, cues, events }: TickView, tick: number, clock: number): Delta {
    const delta: Delta = { type: 'delta', tick, clock };
    const self = patchBetween(this.#self, view.self);
    const { zone: _zone, map: _map, phase: _phase, self: _self, entities: _entities, ...boards } = view;
    const news = patchBetween(this.#boards, boards);
    this.#self = view.self;
    this.#boards = boards;
    if (self !== undefined) delta.self = self;
    if (news !== undefined) delta.boards = news;
    this.#writeEntities(view.entities, delta);
    if (cues.length > 0) delta.cues = cues;
    if (events.length > 0) delta.events = events;
    return delta;
  }

  /** Both lists are in order of id. */
  #writeEntities(entities: readonly EntityView[], delta: Delta): void {
    const before = this.#shown;
    const [entered, strides, changes, gone]: [EntityView[], Stride[], [number, Patch][], number[]] = [[], [], [], []];
    let at = 0;
    for (const entity of entities) {
      let shown = before[at];
      for (; shown && shown.id < entity.id; shown = before[++at]) gone.push(shown.id);
      if (shown?.id !== entity.id) {
        entered.push(entity);
        continue;
      }
      at++;
      if (shown === entity) continue;
      const { patch, stride } = changeOf(shown, entity, delta.tick);
      if (stride) strides.push(stride);
      else if (patch !== undefined) changes.push([entity.id, patch]);
    }
    for (const { id } of before.slice(at)) gone.push(id);
    this.#shown = entities;
    if (entered.length > 0) delta.entered = entered;
    if (strides.length > 0) delta.strides = strides;
    if (changes.length > 0) delta.changes = changes;
    if (gone.length > 0) delta.gone = gone;
  }
}
