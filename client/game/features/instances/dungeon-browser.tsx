import type { JSX } from 'preact';
import { GRADES } from '../../../../src/content/schema/instances.ts';
import type { Wish } from '../../../../src/features/instances/protocol.ts';
import { leastLevelFor } from '../../../../src/features/instances/rules.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import { TEXT } from '../../text/text.ts';
import { Icon } from '../../widgets/icon.tsx';
import { Window } from '../../widgets/window.tsx';
import type { World } from '../../world/world.ts';
import { type Listing, listingsOf, sizesOnOffer } from './listings.ts';
import { AnyLevelButton, QueueStatus } from './queue.tsx';
import { BossItems, Standards } from './standards.tsx';
import { INSTANCE_TEXT } from './text.ts';

const { browser: LABELS, grades, players } = INSTANCE_TEXT;

interface Props {
  world: World;
  commands: CommandSender;
}

function Difficulty({ world, commands, leads }: Props & { leads: boolean }): JSX.Element {
  const { difficulty, queue } = world.self.value;
  const sizes = sizesOnOffer(world.maps.values());
  const option = (label: string, wish: Wish): JSX.Element => (
    <button
      key={label}
      type="button"
      aria-pressed={wish.grade === difficulty.grade && wish.players === difficulty.players}
      disabled={!leads || queue !== null}
      onClick={() => void commands.send({ type: 'difficulty', ...wish })}
    >
      {label}
    </button>
  );
  return (
    <>
      <p class="options">
        <span>{LABELS.difficulty}</span>
        {GRADES.map((grade) => option(grades[grade], { ...difficulty, grade }))}
      </p>
      {sizes.length > 0 && (
        <p class="options">
          <span>{LABELS.size}</span>
          {sizes.map((size) => option(players(size), { ...difficulty, players: size }))}
        </p>
      )}
    </>
  );
}

function Row({
  world,
  listing,
  onQueue,
}: {
  world: World;
  listing: Listing;
  onQueue: (() => void) | null;
}): JSX.Element {
  const { map, difficulty, fit, lockouts } = listing;
  const objection = { 'too-hard': TEXT.needsLevel(leastLevelFor(map)), 'too-small': LABELS.tooMany };
  return (
    <li class={fit}>
      <span>
        {map.name}
        <small>
          {[map.levels && TEXT.levels(map.levels), players(difficulty.players), grades[difficulty.grade]]
            .filter(Boolean)
            .join(' · ')}
        </small>
        <Standards world={world} listing={listing} />
        {lockouts.map(({ grade, resets }) => (
          <small key={grade} class="bad">
            <Icon name="padlock" /> {grades[grade]} · {LABELS.boundUntil(resets)}
          </small>
        ))}
      </span>
      {fit === 'too-hard' || fit === 'too-small' ? (
        <small>{objection[fit]}</small>
      ) : (
        <button type="button" aria-label={LABELS.queueFor(map.name)} disabled={!onQueue} onClick={() => onQueue?.()}>
          {LABELS.queue}
        </button>
      )}
      <BossItems world={world} listing={listing} />
    </li>
  );
}

export function DungeonBrowser({ world, commands, onClose }: Props & { onClose: () => void }): JSX.Element {
  const self = world.self.value;
  const { party, queue } = self;
  const leads = !party || party.leader === self.id;
  const levels = (party?.members ?? [world.me.value]).map(({ level }) => level);
  const listings = listingsOf(world.maps.values(), levels, self);
  const anyOpen = listings.some(({ map, fit }) => map.kind === 'dungeon' && (fit === 'suits' || fit === 'outgrown'));
  const join = (wish: string | null): void => void commands.send({ type: 'queue', wish });
  return (
    <Window title={INSTANCE_TEXT.title} class="dungeons" onClose={onClose}>
      {queue ? (
        <div class="waiting">
          <QueueStatus world={world} queue={queue} />
          <AnyLevelButton world={world} commands={commands} />
          <button type="button" onClick={() => void commands.send({ type: 'unqueue' })}>
            {INSTANCE_TEXT.queue.leave}
          </button>
        </div>
      ) : (
        <button type="button" class="primary" disabled={!leads || !anyOpen} onClick={() => join(null)}>
          {LABELS.any}
        </button>
      )}
      {!leads && <p class="dim">{LABELS.leaderOnly}</p>}
      <Difficulty world={world} commands={commands} leads={leads} />
      <div class="destinations">
        {(['dungeon', 'raid'] as const).map((kind) => (
          <section key={kind}>
            <h3>{LABELS.headings[kind]}</h3>
            <ul class="rows">
              {listings
                .filter(({ map }) => map.kind === kind)
                .map((listing) => (
                  <Row
                    key={listing.map.id}
                    world={world}
                    listing={listing}
                    onQueue={leads && !queue ? () => join(listing.map.id) : null}
                  />
                ))}
            </ul>
          </section>
        ))}
      </div>
    </Window>
  );
}
