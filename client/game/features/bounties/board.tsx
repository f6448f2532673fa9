import type { ComponentChildren, JSX } from 'preact';
import { MAX_LEVEL } from '../../../../src/content/schema/common.ts';
import type { Npc } from '../../../../src/content/schema/creatures.ts';
import { type Bounty, MOST_BOUNTIES } from '../../../../src/features/bounties/protocol.ts';
import { isMet } from '../../../../src/features/bounties/rules.ts';
import type { Game } from '../../game.ts';
import { TEXT } from '../../text/text.ts';
import { Icon } from '../../widgets/icon.tsx';
import type { IconName } from '../../widgets/icon-names.ts';
import { ItemSlot } from '../../widgets/items/item-slot.tsx';
import { Zen } from '../../widgets/items/zen.tsx';
import type { World } from '../../world/world.ts';
import { taskOf } from './names.ts';
import { BOUNTY_TEXT } from './text.ts';

const LABELS = BOUNTY_TEXT;
const ICONS: Record<Bounty['kind'], IconName> = { kill: 'crossed-swords', gather: 'ore', dungeon: 'dungeon-gate' };

function Poster({
  world,
  bounty,
  children,
}: {
  world: World;
  bounty: Bounty;
  children: ComponentChildren;
}): JSX.Element {
  const { kind, map, done, needed, zen, experience } = bounty;
  const prize = bounty.item === null ? undefined : world.codex.items.get(bounty.item);
  return (
    <li class="poster">
      <Icon name={ICONS[kind]} />
      <span>
        <b>{taskOf(world, bounty)}</b>
        <small>
          {TEXT.outOf(done, needed)} · {world.maps.get(map)?.name}
        </small>
        <small>
          <Zen amount={zen} /> {world.me.value.level < MAX_LEVEL && TEXT.events.experience(experience)}
        </small>
      </span>
      {prize && <ItemSlot world={world} item={prize} />}
      {children}
    </li>
  );
}

/** What a board has to offer, and what it can pay for. */
export function BountyBoard({ world, commands, npc }: Game & { npc: Npc }): JSX.Element | null {
  if (!npc.board) return null;
  const { board, bounties: held } = world.self.value;
  const offers = (board ?? []).filter((offer) => !held.some(({ id }) => id === offer.id));
  const action = (verb: 'take' | 'claim' | 'drop', bounty: Bounty): JSX.Element => (
    <button
      type="button"
      class={verb}
      aria-label={`${LABELS[verb]} – ${taskOf(world, bounty)}`}
      disabled={verb === 'take' && held.length >= MOST_BOUNTIES}
      onClick={() => void commands.send({ type: `bounty-${verb}`, bounty: bounty.id })}
    >
      {LABELS[verb]}
    </button>
  );
  return (
    <div class="board">
      {held.length > 0 && <h3>{LABELS.held(held.length, MOST_BOUNTIES)}</h3>}
      <ul class="rows">
        {held.map((bounty) => (
          <Poster key={bounty.id} world={world} bounty={bounty}>
            {action(isMet(bounty) ? 'claim' : 'drop', bounty)}
          </Poster>
        ))}
      </ul>
      <h3>{LABELS.offers}</h3>
      {offers.length === 0 && <p class="dim">{LABELS.noOffers}</p>}
      <ul class="rows">
        {offers.map((bounty) => (
          <Poster key={bounty.id} world={world} bounty={bounty}>
            {action('take', bounty)}
          </Poster>
        ))}
      </ul>
    </div>
  );
}
