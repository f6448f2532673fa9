import type { Boards, EntityView, SelfView, View } from '../../protocol/views.ts';

const BOARDS = ['contacts', 'guild', 'siege', 'castle'] as const;

export interface ViewChanges {
  self?: SelfView;
  boards?: Partial<Boards>;
  entities: EntityView[];
  gone: number[];
}

/** What one client has been shown of one zone. It is kept as text, since a view shares the engine's live state. */
export class ViewDiff {
  readonly zone: string;
  #self = '';
  readonly #boards: Record<keyof Boards, string> = { contacts: '', guild: '', siege: '', castle: '' };
  #entities = new Map<number, string>();

  constructor(zone: string) {
    this.zone = zone;
  }

  advance(view: View): ViewChanges {
    const before = this.#entities;
    const now = new Map(view.entities.map((entity) => [entity.id, JSON.stringify(entity)]));
    const self = JSON.stringify(view.self);
    const boards = BOARDS.filter((board) => this.#hasChanged(board, view)).map((board) => [board, view[board]]);
    const changes = {
      ...(self === this.#self ? {} : { self: view.self }),
      ...(boards.length === 0 ? {} : { boards: Object.fromEntries(boards) }),
      entities: view.entities.filter(({ id }) => now.get(id) !== before.get(id)),
      gone: [...before.keys()].filter((id) => !now.has(id)),
    };
    this.#entities = now;
    this.#self = self;
    return changes;
  }

  #hasChanged(board: keyof Boards, view: View): boolean {
    const before = this.#boards[board];
    this.#boards[board] = JSON.stringify(view[board]);
    return before !== this.#boards[board];
  }
}
