import type { JSX } from 'preact';
import type { Quest } from '../../../../src/content/schema/quests.ts';
import type { EncounterView } from '../../../../src/features/quests/protocol.ts';
import { distance, YARDS_PER_TILE } from '../../../../src/kernel/geometry.ts';
import { Meter } from '../../widgets/meter.tsx';
import type { World } from '../../world/world.ts';
import { npcName, taskText } from './names.ts';
import { QUEST_TEXT } from './text.ts';

const LABELS = QUEST_TEXT.encounter;

interface Props {
  world: World;
  quest: Quest;
  encounter: EncounterView;
}

/** How an escort, a defence or a fight with an elite stands. */
export function EncounterState({ world, quest, encounter }: Props): JSX.Element {
  const { wave, waves, monsters } = encounter;
  const [start, end] = quest.sites;
  const isFight = monsters.length > 0;
  if (quest.goal.kind === 'escort' && start && end) {
    const [whole, left] = [distance(start, end), distance(encounter, end)];
    const caption = LABELS.toGo(Math.round(left * YARDS_PER_TILE));
    return (
      <>
        <p class={isFight ? 'bad' : ''}>
          {isFight ? LABELS.ambush(monsters.length) : LABELS.escort(npcName(world, quest.goal.npc))}
        </p>
        <Meter kind="health" label={LABELS.way} value={whole - left} most={whole} caption={caption} />
      </>
    );
  }
  if (quest.goal.kind === 'elite') return <p>{isFight ? taskText(world, quest) : LABELS.brace}</p>;
  const caption = LABELS.wave(Math.min(waves, isFight ? wave : wave + 1), waves);
  return (
    <>
      <p class={isFight ? 'bad' : ''}>{isFight ? LABELS.enemies(monsters.length) : LABELS.brace}</p>
      <Meter kind="health" label={caption} value={isFight ? wave - 1 : wave} most={waves} caption={caption} />
    </>
  );
}
