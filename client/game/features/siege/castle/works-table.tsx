import type { JSX } from 'preact';
import { type Siege, UPGRADES, type Upgrade } from '../../../../../src/content/schema/siege.ts';
import { GUILD_REFUSALS } from '../../../../../src/features/guilds/protocol.ts';
import type { Commission, WorkRecord } from '../../../../../src/features/siege/protocol/castle.ts';
import { SIEGE_REFUSALS } from '../../../../../src/features/siege/protocol/commands.ts';
import { wardAt } from '../../../../../src/features/siege/rules/sides.ts';
import { LEVEL_OF, type Price, priceOf } from '../../../../../src/features/siege/rules/works.ts';
import { CORE_REFUSALS } from '../../../../../src/protocol/refusals.ts';
import type { CommandSender } from '../../../actions/command-sender.ts';
import { useSteady } from '../../../input/steady.ts';
import { refusalText } from '../../../text/refusals.ts';
import { TEXT } from '../../../text/text.ts';
import { Meter } from '../../../widgets/meter.tsx';
import { useTip } from '../../../widgets/tooltip.tsx';
import { postOf } from '../battle/objectives.ts';
import { SIEGE_TEXT } from '../text/text.ts';

const LABELS = SIEGE_TEXT.castle;
const REFUSALS = { ...CORE_REFUSALS, ...GUILD_REFUSALS, ...SIEGE_REFUSALS };

interface Props {
  commands: CommandSender;
  rules: Siege;
  /** What the player carries. */
  means: Price;
  /** Why the player can have nothing done. */
  bar: keyof typeof REFUSALS | null;
}

interface OfferProps extends Props {
  work: WorkRecord;
  commission: Commission;
  /** The button's label, and its name in full. */
  action: string;
  title: string;
  effect?: string;
}

function lackOf(means: Price, price: Price): keyof typeof LABELS.lacking | null {
  if (means.zen < price.zen) return 'no-zen';
  return means.jewels < price.jewels ? 'no-jewels' : null;
}

function Offer({ commands, rules, means, bar, work, commission, action, title, effect }: OfferProps): JSX.Element {
  // A second click must not buy what the first has only just put on offer.
  const isSteady = useSteady([work.alive, ...UPGRADES.map((upgrade) => work[LEVEL_OF[upgrade]])].join());
  const price = priceOf(rules, work, commission);
  const lack = typeof price === 'string' ? null : lackOf(means, price);
  const objection = bar ?? lack;
  const tip = useTip(() => (
    <>
      <h3>{title}</h3>
      <p>{effect}</p>
      {objection && <p class="bad">{refusalText({ error: objection, message: REFUSALS[objection] })}</p>}
    </>
  ));
  if (typeof price === 'string') return <td class="dim">{price === 'undamaged' && LABELS.undamaged}</td>;
  return (
    <td {...tip}>
      <button
        type="button"
        aria-label={`${title}: ${LABELS.price(price.zen, price.jewels)}`}
        disabled={objection !== null || !isSteady}
        onClick={() => void commands.send({ ...commission, price: price.zen })}
      >
        {action} {!bar && lack && <span class="bad">{LABELS.lacking[lack]}</span>}
        <small>{LABELS.price(price.zen, price.jewels)}</small>
      </button>
    </td>
  );
}

function UpgradeOffer({ upgrade, ...props }: Props & { work: WorkRecord; upgrade: Upgrade }): JSX.Element {
  const { work, rules } = props;
  const level = work[LEVEL_OF[upgrade]];
  const [from, to] = rules[work.kind][upgrade].slice(level);
  if (work.alive && from && !to) return <td class="dim">{LABELS.highest(level)}</td>;
  return (
    <Offer
      {...props}
      commission={{ type: 'castle-upgrade', kind: work.kind, number: work.number, upgrade, level: level + 1 }}
      action={LABELS.nextLevel(level)}
      title={LABELS.upgrade(LABELS.upgrades[upgrade], SIEGE_TEXT.work(work))}
      effect={from && to && LABELS.raises(upgrade, from.value, to.value)}
    />
  );
}

function Row(props: Props & { work: WorkRecord }): JSX.Element {
  const { rules, work } = props;
  const { kind, number, alive, health, maxHealth } = work;
  const name = SIEGE_TEXT.work(work);
  const post = postOf(rules, work);
  const action = alive ? LABELS.repair : LABELS.buy;
  return (
    <tr>
      <th scope="row">
        {name}
        {alive && work.open && <em> {SIEGE_TEXT.battle.open}</em>}
        <small>{post && rules.wards[wardAt(rules, post)]?.name}</small>
      </th>
      <td>
        <Meter
          kind="work"
          label={LABELS.health}
          value={health}
          most={maxHealth}
          caption={alive ? TEXT.outOf(health, maxHealth) : LABELS.destroyed}
        />
      </td>
      <Offer
        {...props}
        commission={{ type: alive ? 'castle-repair' : 'castle-buy', kind, number }}
        action={action}
        title={`${action} ${name}`}
      />
      {UPGRADES.map((upgrade) => (
        <UpgradeOffer key={upgrade} {...props} upgrade={upgrade} />
      ))}
    </tr>
  );
}

export function WorksTable({ works, ...props }: Props & { works: WorkRecord[] }): JSX.Element {
  return (
    <div class="works-table">
      <table>
        <thead>
          <tr>
            <td />
            {[LABELS.health, LABELS.upkeep, ...UPGRADES.map((upgrade) => LABELS.upgrades[upgrade])].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {works.map((work) => (
            <Row key={SIEGE_TEXT.work(work)} {...props} work={work} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
