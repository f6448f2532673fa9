import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Siege, WORKS } from '../../../../../src/content/schema/siege.ts';
import { pointsOf } from '../../../../../src/features/siege/protocol/battle-report.ts';
import type { WorkRecord } from '../../../../../src/features/siege/protocol/castle.ts';
import { ATTACKING_SIDES } from '../../../../../src/features/siege/protocol/sides.ts';
import type { CastleView, HolderView, SiegeView } from '../../../../../src/features/siege/protocol/views.ts';
import { wardAt } from '../../../../../src/features/siege/rules/sides.ts';
import { nearest } from '../../../../../src/kernel/geometry.ts';
import { isSmallScreen } from '../../../device.ts';
import type { Game } from '../../../game.ts';
import { TEXT } from '../../../text/text.ts';
import { Meter } from '../../../widgets/meter.tsx';
import { sideInk } from '../../../world/appearance.ts';
import type { World } from '../../../world/world.ts';
import { Briefing } from '../army/briefing.tsx';
import { attackWork, operateMachine } from '../castle/operating.ts';
import { SideName } from '../side-name.tsx';
import { SiegeNotice } from '../siege-notice.tsx';
import { ARMY_TEXT, REPORT_TEXT, SIEGE_TEXT } from '../text/text.ts';
import { GoButton } from './go-button.tsx';
import { objectiveOf, postOf } from './objectives.ts';

const LABELS = SIEGE_TEXT.battle;

interface Props {
  world: World;
  game: Game;
  rules: Siege;
  siege: SiegeView;
  castle: CastleView;
}

function WorkMeter({ work }: { work: WorkRecord }): JSX.Element {
  const { number, alive, open, health, maxHealth } = work;
  const standing = open ? LABELS.open : LABELS.percent(health / maxHealth);
  return (
    <li class={alive ? '' : 'fallen'} title={`${SIEGE_TEXT.work(work)}: ${TEXT.outOf(health, maxHealth)}`}>
      <b>{number}</b>
      <Meter
        kind="work"
        label={SIEGE_TEXT.work(work)}
        value={health}
        most={maxHealth}
        caption={alive ? standing : LABELS.fallen}
      />
    </li>
  );
}

/** In the order in which attackers meet them. */
function Works({ rules, castle }: Props): JSX.Element {
  const depthOf = (work: WorkRecord): number => {
    const post = postOf(rules, work);
    return post ? wardAt(rules, post) : 0;
  };
  const works = castle.structures.toSorted((a, b) => depthOf(a) - depthOf(b) || a.number - b.number);
  return (
    <>
      {WORKS.map((kind) => (
        <div key={kind} class="works">
          <span class="dim">{SIEGE_TEXT.works[kind]}</span>
          <ul>{works.map((work) => work.kind === kind && <WorkMeter key={work.number} work={work} />)}</ul>
        </div>
      ))}
    </>
  );
}

function Holder({ holder: { name, side } }: { holder: HolderView }): JSX.Element {
  return <span style={side ? { color: sideInk(side) } : {}}>{side ? `${name}, ${SIEGE_TEXT.sides[side]}` : name}</span>;
}

function Throne({ castle: { crown, switches } }: Props): JSX.Element {
  return (
    <dl>
      {switches.map((holder, index) => (
        <div key={index}>
          <dt>{LABELS.switch(index + 1)}</dt>
          <dd>{holder ? <Holder holder={holder} /> : LABELS.free}</dd>
        </div>
      ))}
      <div>
        <dt>{LABELS.crown}</dt>
        <dd>
          <span class={crown.state === 'locked' ? '' : 'good'}>{LABELS.crownStates[crown.state]}</span>
          {crown.holder && ` · ${crown.holder.name}`}
        </dd>
      </div>
    </dl>
  );
}

function CrownProgress({ rules: { crownSeconds }, castle: { crown } }: Props): JSX.Element {
  return (
    <>
      {ATTACKING_SIDES.map((side) => {
        const seconds = crown.progress[side] ?? 0;
        const caption = LABELS.progress(side, seconds, crownSeconds);
        return (
          seconds > 0 && (
            <Meter
              key={side}
              kind="task"
              label={LABELS.crownOf(side)}
              value={seconds}
              most={crownSeconds}
              caption={caption}
            />
          )
        );
      })}
    </>
  );
}

function Sides({ siege }: Props): JSX.Element {
  return (
    <dl>
      {siege.sides.map(
        ({ side, guilds }) =>
          guilds.length > 0 && (
            <div key={side} class={side === siege.side ? 'mine' : ''} title={guilds.join(', ')}>
              <dt>
                <SideName side={side} />
              </dt>
              <dd>{guilds.join(', ')}</dd>
              {side === siege.side && <dd class="you">{LABELS.you}</dd>}
            </div>
          ),
      )}
    </dl>
  );
}

function Objectives({ world, game, rules, siege, castle }: Props): JSX.Element {
  const { movement, windows } = game;
  const objective = objectiveOf(rules, siege, castle, world.me.value);
  const { at, strike } = objective;
  const attack = (): void => {
    if (strike) attackWork(game, strike);
  };
  return (
    <p class={castle.army ? 'objective minor' : 'objective'}>
      <span>
        {objective.text}{' '}
        {siege.side === null && siege.state !== 'End' && (
          <button type="button" class="link" onClick={() => windows.open('siege')}>
            {LABELS.enlist}
          </button>
        )}
      </span>
      {at && <GoButton label={LABELS.goToObjective} go={() => movement.goTo(at, attack)} />}
    </p>
  );
}

function NearestMachine({ world, game, castle }: Props): JSX.Element | null {
  const machines = castle.machines.filter(({ available }) => available);
  const isGunner = machines.some(({ operator }) => operator?.id === world.me.value.id);
  const machine = isGunner ? undefined : nearest(world.me.value, machines);
  if (!machine) return null;
  return (
    <p class="objective minor dim">
      <span>{LABELS.orMan}</span>
      <GoButton label={LABELS.goToMachine} go={() => operateMachine(game, machine)} />
    </p>
  );
}

function WindowButtons({ game: { windows }, siege, castle: { army, scoreboard } }: Props): JSX.Element {
  const opener = (id: string, label: string): JSX.Element => (
    <button type="button" class="opener" onClick={() => windows.toggle(id)}>
      {label}
    </button>
  );
  const own = scoreboard?.own;
  return (
    <>
      <p class="openers">
        {army && opener('army', army.commands ? ARMY_TEXT.command : ARMY_TEXT.title)}
        {scoreboard && opener('scoreboard', REPORT_TEXT.scoreboard)}
        {siege.state === 'End' && opener('battle-report', REPORT_TEXT.title)}
      </p>
      {own && <p class="dim">{REPORT_TEXT.rank(own.rank, pointsOf(own.score))}</p>}
    </>
  );
}

function BattlePanel({ heading, ...props }: Props & { heading: string }): JSX.Element {
  const [unfolded, setUnfolded] = useState(!isSmallScreen());
  const { state, endsAt } = props.siege;
  const { army } = props.castle;
  return (
    <section class="panel battle" aria-label={LABELS.title}>
      <header>
        <h2>
          {heading}{' '}
          {state !== 'End' && endsAt !== null && <time>{SIEGE_TEXT.countdown(endsAt - props.world.clock.value)}</time>}
        </h2>
        <button
          type="button"
          class="close"
          aria-label={LABELS.fold}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {unfolded ? '▴' : '▾'}
        </button>
      </header>
      {army && <Briefing {...props} army={army} />}
      <Objectives {...props} />
      {unfolded && <NearestMachine {...props} />}
      <CrownProgress {...props} />
      <WindowButtons {...props} />
      {unfolded && (
        <>
          <Sides {...props} />
          <Works {...props} />
          {state === 'Start' && <Throne {...props} />}
        </>
      )}
    </section>
  );
}

/** The battle's panel for those who are there, and its notice for everyone else. */
export function SiegeTracker(game: Game): JSX.Element | null {
  const { world } = game;
  const { siegeRules: rules } = world;
  const [siege, castle] = [world.board('siege'), world.board('castle')];
  if (!rules || !siege) return null;
  const { state } = siege;
  if (!castle || (state !== 'Ready' && state !== 'Start' && state !== 'End')) return <SiegeNotice {...game} />;
  return <BattlePanel heading={LABELS.headings[state]} {...{ world, game, rules, siege, castle }} />;
}
