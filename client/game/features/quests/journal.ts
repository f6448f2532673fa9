import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Quest, QuestSite } from '../../../../src/content/schema/quests.ts';
import type { HeldQuest } from '../../../../src/features/quests/protocol.ts';
import { isFinished, sitesLeft } from '../../../../src/features/quests/rules.ts';
import { cached } from '../../../../src/kernel/cached.ts';
import type { World } from '../../world/world.ts';
import { needsCompany, type Outlook, outlookOf } from './outlook.ts';

/** A quest that is held. */
export interface Errand {
  quest: Quest;
  held: HeldQuest;
  finished: boolean;
  /** Where there is something to do now. The tracker leads to the first. */
  sites: (QuestSite & { part: number })[];
}

/** No quest has this id. */
const NO_TRACKER = '(none)';

function errandOf(quest: Quest, held: HeldQuest): Errand {
  const left = sitesLeft(quest, held);
  // A bucket is filled before it is emptied, so these are shown one at a time, as they were written.
  return { quest, held, finished: isFinished(quest, held), sites: quest.goal.kind === 'use' ? left.slice(0, 1) : left };
}

/** The player's quests as the interface shows them. The browser remembers which one is tracked. */
export class Journal {
  readonly errands: ReadonlySignal<Errand[]>;
  readonly outlook: ReadonlySignal<Outlook>;
  /** The chosen one, or else a finished one, or else one that can be done alone. */
  readonly tracked: ReadonlySignal<Errand | null>;
  readonly hasTracker: ReadonlySignal<boolean>;
  /** What has just been found or said, until it has been read. */
  readonly narration = signal<{ quest: Quest; part: number } | null>(null);
  readonly #choice: Signal<string | null>;
  readonly #key: string;

  constructor(world: World) {
    const { codex, me, self, map } = world;
    this.#key = `muster.tracked.${me.peek().id}.${me.peek().name}`;
    this.#choice = signal(localStorage.getItem(this.#key));
    // Every frame brings a new view of oneself. These two change only when the quests do.
    const progress = computed(() => JSON.stringify([self.value.quests, self.value.completedQuests.length]));
    const level = computed(() => me.value.level);
    this.errands = computed(() => {
      void progress.value;
      return self.peek().quests.flatMap((held) => {
        const quest = codex.quests.get(held.id);
        return quest ? errandOf(quest, held) : [];
      });
    });
    this.outlook = computed(() => {
      void progress.value;
      const { quests, completedQuests } = self.peek();
      const quester = { faction: me.peek().faction, level: level.value, quests, completedQuests };
      return outlookOf(codex, quester, map.value.id);
    });
    this.tracked = computed(() => {
      const errands = this.errands.value;
      const fitting = errands.find(({ finished }) => finished) ?? errands.find(({ quest }) => !needsCompany(quest));
      return errands.find(({ quest }) => quest.id === this.#choice.value) ?? fitting ?? errands[0] ?? null;
    });
    this.hasTracker = computed(() => this.#choice.value !== NO_TRACKER);
  }

  /** With null, the tracker chooses. */
  track(id: string | null): void {
    this.#choice.value = id;
    if (id === null) localStorage.removeItem(this.#key);
    else localStorage.setItem(this.#key, id);
  }

  toggleTracker(): void {
    this.track(this.hasTracker.value ? NO_TRACKER : null);
  }
}

const journals = new WeakMap<World, Journal>();

/** By world rather than by game, as the scene and the maps are given no more. */
export function journalOf(world: World): Journal {
  return cached(journals, world, () => new Journal(world));
}
