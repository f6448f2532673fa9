import type { JSX } from 'preact';
import { entryOf } from '../../../src/content/content.ts';
import type { Intent } from '../../../src/content/schema/bots.ts';
import { isBuiltInIntent, TRAITS } from '../../../src/content/schema/bots.ts';
import { hourOf } from '../../../src/kernel/time.ts';
import type { BotCard } from '../../../src/protocol/people.ts';
import type { SpriteBaker } from '../../art/sprite-baker.ts';
import type { Send } from '../session/connection.ts';
import { useAnswer } from '../session/use-answer.ts';
import { language } from '../text/language.ts';
import { refusalText } from '../text/refusals.ts';
import { TEXT } from '../text/text.ts';
import { BakedImage } from '../widgets/baked-image.tsx';
import { Meter } from '../widgets/meter.tsx';
import { Window } from '../widgets/window.tsx';
import { callingOf, characterLook } from '../world/appearance.ts';
import type { World } from '../world/world.ts';
import { BOT_CARD_TEXT } from './bot-card-text.ts';

const LABELS = BOT_CARD_TEXT;
const HOURS = 24;
const STRONG_OPINION = 0.5;

interface Props {
  world: World;
  card: BotCard;
}

const clockTime = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

/** A plug-in's is shown by its id. */
function intentName(intent: Intent): string {
  return isBuiltInIntent(intent) ? LABELS.intents[intent] : intent;
}

function Day({ world, card: { day } }: Props): JSX.Element {
  if (day.length === 0) return <p class="dim">{LABELS.noDay}</p>;
  const now = hourOf(world.clock.value);
  const spans = day
    .filter(({ intent, place }, index) => intent !== day[index - 1]?.intent || place !== day[index - 1]?.place)
    .map((block, index, starts) => ({ ...block, until: starts[index + 1]?.hour ?? HOURS }));
  const rows = (shown: typeof spans): JSX.Element => (
    <ol class="day">
      {shown.map(({ hour, until, intent, place }) => (
        <li key={hour} class={`intent-${intent}`} aria-current={hour <= now && now < until}>
          <time>{clockTime(hour)}</time> {intentName(intent)}{' '}
          <small>{world.maps.get(place?.split('/')[0] ?? '')?.name}</small>
        </li>
      ))}
    </ol>
  );
  return (
    <>
      <div class="timeline" aria-hidden="true">
        {spans.map(({ hour, until, intent }) => (
          <span key={hour} class={`intent-${intent}`} style={{ gridColumn: `${hour + 1} / ${until + 1}` }} />
        ))}
        <i style={{ left: `${((now + 0.5) / HOURS) * 100}%` }} />
      </div>
      {rows(spans.filter(({ until }) => until > now))}
      <details>
        <summary>{LABELS.earlier}</summary>
        {rows(spans.filter(({ until }) => until <= now))}
      </details>
    </>
  );
}

function Memory({ memory }: Pick<BotCard, 'memory'>): JSX.Element {
  if (!memory) return <p class="dim">{LABELS.stranger}</p>;
  const { opinion, deed, secondsAgo } = memory;
  const [mild, strong] = opinion > 0 ? (['warm', 'fond'] as const) : (['cool', 'bitter'] as const);
  return (
    <p>
      <b class={opinion > 0 ? 'good' : 'bad'}>{LABELS.opinions[Math.abs(opinion) < STRONG_OPINION ? mild : strong]}</b>{' '}
      {LABELS.deeds[deed]} ({LABELS.ago(Math.floor(secondsAgo / 60))}).
    </p>
  );
}

function Facts({ world, baker, card }: Props & { baker: SpriteBaker }): JSX.Element {
  const { codex, maps } = world;
  const figure = world.characterNamed(card.name) ?? { ...card, gearTier: 0, side: null };
  const doing = [card.follows ? LABELS.follows(card.follows) : intentName(card.intent), maps.get(card.map ?? '')?.name]
    .filter(Boolean)
    .join(' · ');
  return (
    <>
      <div class="identity">
        <BakedImage baker={baker} subject={{ kind: 'portrait', of: characterLook(codex, figure) }} />
        <div>
          <p>
            {TEXT.level(card.level)} {callingOf(codex, card)} {card.guild && `‹${card.guild}›`}
          </p>
          <p class="dim">
            {entryOf(codex.factions, card.faction).name} · {entryOf(codex.professions, card.profession).name}
          </p>
          <p>
            <b>{LABELS.now}:</b> {card.online ? doing : LABELS.offline}
          </p>
          {card.online && card.doing && language.value === 'en' && <q>{card.doing}</q>}
          {card.online && card.because && (
            <p class="dim">{LABELS.because[card.because.isFriend ? 'friend' : 'enemy'](card.because.name)}</p>
          )}
        </div>
      </div>
      <h3>{LABELS.memory}</h3>
      <Memory memory={card.memory} />
      <h3>{LABELS.nature}</h3>
      <div class="traits">
        {TRAITS.map((trait) => (
          <div key={trait}>
            <small>{LABELS.traits[trait]}</small>
            <Meter kind="experience" label={LABELS.traits[trait]} value={card.traits[trait] * 100} most={100} />
          </div>
        ))}
      </div>
      <h3>{LABELS.day}</h3>
      <Day world={world} card={card} />
    </>
  );
}

interface WindowProps {
  world: World;
  baker: SpriteBaker;
  ask: Send;
  name: string;
  onClose: () => void;
}

/** A bot's day, its nature, and what it thinks of the player. */
export function BotCardWindow({ world, baker, ask, name, onClose }: WindowProps): JSX.Element {
  const reply = useAnswer(ask, { type: 'card', name });
  return (
    <Window title={name} class="bot-card" onClose={onClose}>
      {reply?.answer?.type === 'card' && <Facts world={world} baker={baker} card={reply.answer.card} />}
      {reply?.ok === false && (
        <p class="dim">{reply.error === 'not-a-bot' ? LABELS.person(name) : refusalText(reply)}</p>
      )}
    </Window>
  );
}
