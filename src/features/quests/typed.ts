import { type Entry, naming, perhapsNaming, plain } from '../../protocol/typed/entry.ts';
import { entityNamed, nearestEntity, type Scene } from '../../protocol/typed/scene.ts';
import type { EntityView } from '../../protocol/views.ts';
import { rewardsFor } from './rules.ts';

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z0-9\u00df-\u017e]/g, '');

/** By its id, or its title in either language. An unknown one passes, for the engine to refuse. */
function questCalled({ content }: Scene, typed: string): string {
  const isMeant = (name: string): boolean => lettersOf(name) === lettersOf(typed);
  const quests = [...content.quests.values()];
  const quest = quests.find(({ id }) => isMeant(id)) ?? quests.find(({ title }) => Object.values(title).some(isMeant));
  return quest?.id ?? 'none';
}

/** One that is being escorted has no time to talk. */
function npcCalled(scene: Scene, name: string | null): number {
  const listens = ({ kind, id }: EntityView): boolean => kind === 'npc' && !scene.view.self.escorted.includes(id);
  return name === null ? nearestEntity(scene, listens) : entityNamed(scene, name, listens);
}

function complete(scene: Scene, typed: string): { quest: string; reward: string | null } {
  const [, name = typed, choice] = questCalled(scene, typed) === 'none' ? (/^(.*) (\d)$/.exec(typed) ?? []) : [];
  const id = questCalled(scene, name);
  const [quest, self] = [
    scene.content.quests.get(id),
    scene.view.entities.find((each) => each.id === scene.view.self.id),
  ];
  if (choice === undefined || !quest || self?.kind !== 'character') return { quest: id, reward: null };
  return { quest: id, reward: rewardsFor(scene.content, quest, self.class)[Number(choice) - 1]?.id ?? 'none' };
}

export const QUEST_ENTRIES: readonly Entry[] = [
  {
    usage: '/talk [NAME]',
    summary: {
      en: 'Talks to an NPC, who names its quests; the nearest unless named.',
      de: 'Spricht einen NSC an, der seine Quests nennt; ohne Namen den nächsten.',
    },
    read: perhapsNaming((scene, name) => ({ type: 'talk', npc: npcCalled(scene, name) })),
  },
  {
    usage: '/quest accept ID',
    summary: { en: 'Accepts a quest, by its id or title.', de: 'Nimmt eine Quest an, nach Kennung oder Titel.' },
    read: naming('ID', (scene, name) => ({ type: 'quest-accept', quest: questCalled(scene, name) })),
  },
  {
    usage: '/quest abandon ID',
    summary: { en: 'Gives up a quest.', de: 'Gibt eine Quest auf.' },
    read: naming('ID', (scene, name) => ({ type: 'quest-abandon', quest: questCalled(scene, name) })),
  },
  {
    usage: '/quest complete ID [N]',
    summary: {
      en: 'Hands in a finished quest, and chooses the Nth of its rewards.',
      de: 'Gibt eine erfüllte Quest ab und wählt die N-te Belohnung.',
    },
    read: naming('ID', (scene, typed) => ({ type: 'quest-complete', ...complete(scene, typed) })),
  },
  {
    usage: '/quest act ID',
    summary: {
      en: "At a quest's place: uses its thing, or begins its escort or fight.",
      de: 'Am Ort einer Quest: benutzt ihren Gegenstand oder beginnt Geleit oder Kampf.',
    },
    read: naming('ID', (scene, name) => ({ type: 'quest-act', quest: questCalled(scene, name) })),
  },
  plain('/quest list', { en: 'Says how far your quests are.', de: 'Nennt den Stand deiner Quests.' }, () => ({
    type: 'quest-list',
  })),
];
