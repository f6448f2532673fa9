import type { JSX } from 'preact';
import type { Item } from '../../../../src/content/schema/items.ts';
import { CHOICES, type Choice, ROLL_SECONDS, type RollView } from '../../../../src/features/loot/protocol.ts';
import { seconds } from '../../../../src/kernel/time.ts';
import { isUpgrade, suitsClass } from '../../../../src/rules/gear.ts';
import type { Game } from '../../game.ts';
import { useStrayClickGuard } from '../../input/stray-click.ts';
import { TEXT } from '../../text/text.ts';
import { ItemSlot } from '../../widgets/items/item-slot.tsx';
import { Verdict } from '../../widgets/items/verdict.tsx';
import { Meter } from '../../widgets/meter.tsx';
import { useTip } from '../../widgets/tooltip.tsx';
import { builderOf } from '../../world/own-build.ts';
import type { World } from '../../world/world.ts';
import { LOOT_TEXT } from './text.ts';

/** More who have made one choice are only counted. */
const MOST_NAMED = 2;

function Fitness({ world, item }: { world: World; item: Item }): JSX.Element | null {
  const me = world.me.value;
  if (item.kind !== 'gear') return null;
  if (!suitsClass(item, me.class)) return <p class="bad">{LOOT_TEXT.otherClass}</p>;
  if (item.level > me.level) return <p class="bad">{TEXT.needsLevel(item.level)}</p>;
  return <Verdict world={world} gear={item} />;
}

function Others({ others }: { others: RollView['entrants'] }): JSX.Element {
  const camps = [...CHOICES, null].flatMap((choice) => {
    const names = others.filter((other) => other.choice === choice).map(({ name }) => name);
    return names.length > 0 ? { label: choice ? LOOT_TEXT.choices[choice] : LOOT_TEXT.undecided, names } : [];
  });
  const tip = useTip(() => camps.map(({ label, names }) => <p key={label}>{`${label}: ${names.join(', ')}`}</p>));
  const short = camps.map(
    ({ label, names }) => `${label}: ${names.length > MOST_NAMED ? names.length : names.join(', ')}`,
  );
  return (
    <small class="others" {...tip}>
      {short.join(' · ')}
    </small>
  );
}

interface ButtonProps {
  choice: Choice;
  made: Choice | null;
  isAdvised: boolean;
  onClick: () => void;
}

function ChoiceButton({ choice, made, isAdvised, onClick }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isAdvised && !made ? 'advised' : ''}
      title={LOOT_TEXT.meanings[choice]}
      aria-pressed={choice === made}
      disabled={made !== null}
      onClick={onClick}
    >
      {LOOT_TEXT.choices[choice]}
    </button>
  );
}

function RollPrompt({ world, commands, roll }: Game & { roll: RollView }): JSX.Element | null {
  const item = world.codex.items.get(roll.item);
  if (!item) return null;
  const { id } = world.self.value;
  const made = roll.entrants.find((entrant) => entrant.id === id)?.choice ?? null;
  const advised = isUpgrade(world.codex, builderOf(world), item) ? 'need' : 'greed';
  const left = Math.max(0, seconds(roll.endsAt - world.tick.value));
  return (
    <section class={made ? 'panel roll made' : 'panel roll'} role="alertdialog" aria-label={LOOT_TEXT.title(item.name)}>
      <ItemSlot world={world} item={item} />
      <div>
        <b class={item.quality}>{item.name}</b>
        <Fitness world={world} item={item} />
      </div>
      <p class="options">
        {CHOICES.map((choice) => (
          <ChoiceButton
            key={choice}
            choice={choice}
            made={made}
            isAdvised={choice === advised}
            onClick={() => void commands.send({ type: 'roll', choice, roll: roll.id })}
          />
        ))}
      </p>
      <Others others={roll.entrants.filter((entrant) => entrant.id !== id)} />
      <Meter
        kind="task"
        label={TEXT.offers.timeLeft}
        value={left}
        most={ROLL_SECONDS}
        caption={TEXT.offers.seconds(Math.ceil(left))}
      />
    </section>
  );
}

export function RollPrompts(game: Game): JSX.Element | null {
  const dropStrayClick = useStrayClickGuard();
  const { rolls } = game.world.self.value;
  if (rolls.length === 0) return null;
  return (
    <div class="rolls" onClickCapture={dropStrayClick}>
      {rolls.map((roll) => (
        <RollPrompt key={roll.id} {...game} roll={roll} />
      ))}
    </div>
  );
}
