import type { JSX } from 'preact';
import { entryOf } from '../../../../../src/content/content.ts';
import type { Siege } from '../../../../../src/content/schema/siege.ts';
import { TAXES } from '../../../../../src/features/siege/protocol/castle.ts';
import type { SiegeView } from '../../../../../src/features/siege/protocol/views.ts';
import { countIn } from '../../../../../src/rules/bag.ts';
import type { CommandSender } from '../../../actions/command-sender.ts';
import type { Game } from '../../../game.ts';
import { Icon } from '../../../widgets/icon.tsx';
import { Zen } from '../../../widgets/items/zen.tsx';
import { Window } from '../../../widgets/window.tsx';
import type { World } from '../../../world/world.ts';
import { SIEGE_TEXT } from '../text/text.ts';
import { barToWorks, isOwningMaster } from './permissions.ts';
import { TaxSetting } from './tax-setting.tsx';
import { WorksTable } from './works-table.tsx';

const LABELS = SIEGE_TEXT.castle;

interface Props {
  world: World;
  commands: CommandSender;
  rules: Siege;
  siege: SiegeView;
}

function Revenue(props: Props): JSX.Element {
  const { world, commands, rules, siege } = props;
  const { huntOpen, treasury } = siege;
  const lord = isOwningMaster(siege, world.board('guild'));
  const locked = !lord || siege.state === 'Start';
  const ground = rules.huntingGround && entryOf(world.maps, rules.huntingGround);
  return (
    <div class="revenue">
      {TAXES.map((tax) => (tax !== 'hunt' || ground) && <TaxSetting key={tax} {...props} tax={tax} locked={locked} />)}
      {ground && (
        <p>
          <span class="dim">{LABELS.hunt(ground.name, huntOpen)}</span>
          <button
            type="button"
            key={String(huntOpen)}
            disabled={locked}
            onClick={() => void commands.send({ type: 'castle-hunt', open: !huntOpen })}
          >
            {huntOpen ? LABELS.closeHunt : LABELS.openHunt}
          </button>
        </p>
      )}
      {treasury !== null && (
        <p>
          <span class="dim">{LABELS.treasury}</span>
          <Zen amount={treasury} />
          <button
            type="button"
            disabled={!lord || treasury === 0}
            onClick={() => void commands.send({ type: 'castle-withdraw', zen: treasury })}
          >
            {LABELS.withdraw}
          </button>
        </p>
      )}
      {locked && <small>{LABELS.masterOnly}</small>}
    </div>
  );
}

/** The owner's window. Anyone may look. */
export function CastleWindow({ world, commands, onClose }: Game & { onClose: () => void }): JSX.Element | null {
  const [rules, siege] = [world.siegeRules, world.board('siege')];
  if (!rules || !siege) return null;
  const { zen, bag } = world.self.value;
  const jewel = entryOf(world.codex.items, rules.jewel);
  const jewels = countIn(bag, jewel.id);
  const works = world.board('castle')?.structures;
  const bar = barToWorks(siege, world.board('guild'));
  return (
    <Window title={SIEGE_TEXT.titles.castle} class="castle" onClose={onClose}>
      <p class="spread">
        <span>
          {SIEGE_TEXT.owner(siege.owner)} {bar && <span class="bad">{LABELS.bars[bar]}</span>}
        </span>
        <span class="means">
          <span class="dim">{LABELS.carried}</span>
          <Zen amount={zen} />
          <span class={jewel.quality}>
            <Icon name={jewel.icon} /> {jewel.name} ×{jewels}
          </span>
        </span>
      </p>
      {works ? (
        <WorksTable commands={commands} rules={rules} works={works} means={{ zen, jewels }} bar={bar} />
      ) : (
        <p class="dim">{LABELS.elsewhere(entryOf(world.maps, rules.map).name)}</p>
      )}
      <Revenue {...{ world, commands, rules, siege }} />
    </Window>
  );
}
