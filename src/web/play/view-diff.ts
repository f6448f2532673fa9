import type { EntityView, SelfView, View } from '../../protocol/views.ts';

export interface ViewChanges {
  self?: SelfView;
  entities: EntityView[];
  gone: number[];
}

/** What one client has been shown of one zone. It is kept as text, since a view shares the engine's live state. */
export class ViewDiff {
  readonly zone: string;
  #self = '';
  #entities = new Map<number, string>();

  constructor(zone: string) {
    this.zone = zone;
  }

  advance(view: View): ViewChanges {
    const before = this.#entities;
    const now = new Map(view.entities.map((entity) => [entity.id, JSON.stringify(entity)]));
    const self = JSON.stringify(view.self);
    const changes = {
      ...(self === this.#self ? {} : { self: view.self }),
      entities: view.entities.filter(({ id }) => now.get(id) !== before.get(id)),
      gone: [...before.keys()].filter((id) => !now.has(id)),
    };
    this.#entities = now;
    this.#self = self;
    return changes;
  }

  shows(id: number): boolean {
    return this.#entities.has(id);
  }
}
