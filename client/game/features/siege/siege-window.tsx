import type { JSX } from 'preact';
import { entryOf } from '../../../../src/content/content.ts';
import type { Siege, SiegeState } from '../../../../src/content/schema/siege.ts';
import type { SiegeView } from '../../../../src/features/siege/protocol/views.ts';
import { isWartime } from '../../../../src/features/siege/rules/sides.ts';
import { countIn } from '../../../../src/rules/bag.ts';
import { interact } from '../../actions/interaction.ts';
import type { Game } from '../../game.ts';
import { Window } from '../../widgets/window.tsx';
import type { World } from '../../world/world.ts';
import { wayBetween } from '../travel/index.ts';
import { joinBattle } from './army/directions.ts';
import { SideName } from './side-name.tsx';
import { ARMY_TEXT, REPORT_TEXT, SIEGE_TEXT } from './text/text.ts';

const LABELS = SIEGE_TEXT.window;
const ENLISTING: SiegeState[] = ['Notify', 'Ready', 'Start'];

interface Props {
  world: World;
  game: Game;
  rules: Siege;
  siege: SiegeView;
}

function Calendar({ world, game, siege: { state, endsAt, battleAt, owner } }: Props): JSX.Element {
  const until = (time: number): string => SIEGE_TEXT.countdown(time - world.clock.value);
  return (
    <div class="waiting">
      <p class="spread">
        <b>{SIEGE_TEXT.states[state]}</b>
        <time class="dim">{endsAt === null ? LABELS.held : LABELS.lasts(until(endsAt))}</time>
      </p>
      {!isWartime(state) && battleAt !== null && <p>{LABELS.battleIn(until(battleAt))}</p>}
      <p>
        {SIEGE_TEXT.owner(owner)}{' '}
        <button type="button" class="link" onClick={() => game.windows.open('castle')}>
          {LABELS.toCastle}
        </button>
      </p>
      <p>
        <button type="button" class="link" onClick={() => game.windows.open('battle-report')}>
          {REPORT_TEXT.title}
        </button>
      </p>
    </div>
  );
}

function Sides({ world, game: { commands }, siege }: Props): JSX.Element {
  const sides = siege.sides.filter(({ guilds }) => guilds.length > 0);
  const enlisting = ENLISTING.includes(siege.state);
  const mayStandDown =
    siege.volunteer && (siege.state === 'Notify' || (siege.state === 'Ready' && !world.board('castle')));
  return (
    <section aria-label={LABELS.sides}>
      <h3>{LABELS.sides}</h3>
      {sides.length === 0 && <p class="dim">{enlisting ? LABELS.nobodyFights : LABELS.noSides}</p>}
      <ul class="rows">
        {sides.map(({ side, guilds, volunteers }) => (
          <li key={side}>
            <span>
              <SideName side={side} /> {side === siege.side && <em>{LABELS.yours}</em>}
              <small>{[...guilds, ...(volunteers > 0 ? [LABELS.volunteers(volunteers)] : [])].join(', ')}</small>
            </span>
            {enlisting && siege.side === null && (
              <button
                type="button"
                aria-label={LABELS.enlistWith(side)}
                onClick={() => void commands.send({ type: 'siege-enlist', side })}
              >
                {LABELS.enlist}
              </button>
            )}
            {mayStandDown && side === siege.side && (
              <button type="button" onClick={() => void commands.send({ type: 'siege-enlist', side: null })}>
                {LABELS.standDown}
              </button>
            )}
          </li>
        ))}
      </ul>
      {siege.side === null && <p class="dim">{LABELS.watching}</p>}
      {enlisting && (siege.side === null || siege.volunteer) && <small>{LABELS.binding}</small>}
    </section>
  );
}

function Way({ world, game, rules, siege }: Props): JSX.Element {
  const way = wayBetween(world, world.me.value.faction, world.map.value.id, rules.map);
  const travelPoint = world.travelPoints.value.find(({ routes }) => routes.some(({ link }) => link === way?.[0]?.link));
  const join = (): void => {
    joinBattle(game);
    game.windows.close('siege');
  };
  return (
    <section aria-label={LABELS.way}>
      <h3>{LABELS.way}</h3>
      {siege.side !== null && ENLISTING.includes(siege.state) && Boolean(way?.length) && (
        <button type="button" onClick={join}>
          {ARMY_TEXT.join}
        </button>
      )}
      {!way?.length && <p class="dim">{way ? LABELS.there : LABELS.noWay}</p>}
      <ul class="rows">
        {way?.map(({ link, destination }, step) => (
          <li key={link.id}>
            <span>
              {step + 1}. {LABELS.steps[link.kind]} {destination.name}
            </span>
            {step === 0 && travelPoint && (
              <button
                type="button"
                aria-label={LABELS.goTo(destination.name)}
                onClick={() => interact(game, travelPoint)}
              >
                {LABELS.go}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What a guild's master can do about its registration just now. */
function Enrolment({ world, game: { commands }, rules, siege }: Props): JSX.Element | null {
  const guild = world.board('guild');
  if (guild?.rank !== 'master' || guild.name === siege.owner) return null;
  const registered = siege.registrations.some((entry) => entry.guild === guild.name);
  if (siege.state === 'RegisterGuild') {
    return (
      <button
        type="button"
        key={String(registered)}
        onClick={() => void commands.send({ type: registered ? 'siege-withdraw' : 'siege-register' })}
      >
        {registered ? LABELS.withdraw : LABELS.register} {guild.name}
      </button>
    );
  }
  if (siege.state !== 'RegisterMark' || !registered) return null;
  const mark = entryOf(world.codex.items, rules.registration.mark);
  const carried = countIn(world.self.value.bag, mark.id);
  return (
    <button type="button" disabled={carried === 0} onClick={() => void commands.send({ type: 'siege-mark' })}>
      {LABELS.handIn(mark.name, carried)}
    </button>
  );
}

function Registrations(props: Props): JSX.Element {
  const { registrations } = props.siege;
  const { level, members } = props.rules.registration;
  return (
    <section aria-label={LABELS.registrations}>
      <h3>{LABELS.registrations}</h3>
      {registrations.length === 0 && <p class="dim">{LABELS.noRegistrations}</p>}
      {registrations.map(({ guild, marks }) => (
        <p key={guild} class="spread">
          {guild} <span class="dim">{LABELS.marks(marks)}</span>
        </p>
      ))}
      <Enrolment {...props} />
      <small>{LABELS.needs(level, members)}</small>
    </section>
  );
}

export function SiegeWindow({ onClose, ...game }: Game & { onClose: () => void }): JSX.Element | null {
  const { world } = game;
  const [rules, siege] = [world.siegeRules, world.board('siege')];
  if (!rules || !siege) return null;
  const props = { world, game, rules, siege };
  // Whatever can be acted on now comes first.
  const registering = props.siege.state === 'RegisterGuild' || props.siege.state === 'RegisterMark';
  return (
    <Window title={SIEGE_TEXT.titles.siege} class="siege" onClose={onClose}>
      <p>{LABELS.about(props.rules.crownSeconds)}</p>
      <Calendar {...props} />
      {registering && <Registrations {...props} />}
      <Sides {...props} />
      <Way {...props} />
      {!registering && <Registrations {...props} />}
    </Window>
  );
}
