import '../../../../src/features/siege/protocol.ts';
import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { MAX_LEVEL } from '../../../../src/content/schema/common.ts';
import { SIEGE_ENTRIES } from '../../../../src/features/siege/typed.ts';
import { seconds } from '../../../../src/kernel/time.ts';
import type { Command } from '../../../../src/protocol/commands.ts';
import type { Confirmation } from '../../actions/confirmations.ts';
import type { ClientFeature, FeatureRules } from '../../feature.ts';
import type { Game } from '../../game.ts';
import type { Hint } from '../../hints/hint.ts';
import { showMe } from '../../hints/hint.ts';
import type { World } from '../../world/world.ts';
import { guildConfirmation } from '../guilds/index.ts';
import { ArmyWindow } from './army/army-window.tsx';
import { followTask } from './army/directions.ts';
import { SiegeTracker } from './battle/battle-panel.tsx';
import { MachinePanel } from './battle/machine-panel.tsx';
import { CastleWindow } from './castle/castle-window.tsx';
import { barriersOf, structureFootprint } from './castle/footprints.ts';
import { operateFitting } from './castle/operating.ts';
import { passagesOf } from './castle/passages.ts';
import { huntToll, vendorTax } from './castle/taxes.ts';
import { siegeLine } from './lines.ts';
import { drawArmy, drawSightings } from './map/army-layer.ts';
import { drawCastle } from './map/castle-layer.ts';
import { castleMapExtras } from './map/map-extras.ts';
import { ReportWindow } from './report/report-window.tsx';
import { ScoreboardWindow } from './report/scoreboard-window.tsx';
import { battleFlags } from './scene/nameplate-flags.ts';
import { siegeScene } from './scene/scene-extras.ts';
import { SiegeWindow } from './siege-window.tsx';
import { siegeSound } from './sounds.ts';
import { ARMY_TEXT, REPORT_TEXT, SIEGE_TEXT } from './text/text.ts';

const hasCastle = ({ siegeRules }: World): boolean => siegeRules !== null;

/** The battle's panel and the siege's window open these. */
const BATTLE_WINDOW = { order: 24, icon: 'vertical-banner', wide: true, unlisted: true } as const;

/** Or they would come back by themselves at the next battle. */
function closeEmptyWindows({ world, windows }: Game): void {
  const castle = world.board('castle');
  if (!castle?.army) windows.close('army');
  if (!castle?.scoreboard) windows.close('scoreboard');
}

const SIEGE_HINT: Hint = {
  id: 'siege',
  order: 46,
  applies: hasCastle,
  isDone: ({ windows }, _events, isShown) => isShown && windows.isOpen('siege'),
  text: ({ me }) => ({ title: SIEGE_TEXT.hint.title, text: SIEGE_TEXT.hint.text(me.value.level === MAX_LEVEL) }),
  help: showMe(({ windows }) => windows.open('siege')),
};

/** The guild's own question, with a warning where the castle is at stake too. */
function castleConfirmation(world: World, command: Command): Confirmation | null {
  const guild = world.board('guild');
  if (guild?.rank !== 'master' || guild.name !== world.board('siege')?.owner) return null;
  if (command.type !== 'guild-rank' && command.type !== 'guild-leave') return null;
  const confirmation = guildConfirmation(world, command);
  const warning = SIEGE_TEXT.confirm[command.type === 'guild-rank' ? 'castleGoesToo' : 'castleIsLost'];
  return confirmation && { ...confirmation, text: `${confirmation.text} ${warning}` };
}

/** In the battle the fallen wait, and come back alive. */
const releaseInBattle: FeatureRules['release'] = (world) => {
  const respawnAt = world.board('castle')?.respawnAt ?? null;
  if (respawnAt === null) return null;
  const wait = Math.ceil(seconds(respawnAt - world.tick.value));
  return { label: wait > 0 ? SIEGE_TEXT.death.waiting(wait) : SIEGE_TEXT.death.release, disabled: wait > 0 };
};

export const siege: ClientFeature = {
  name: 'siege',
  typed: SIEGE_ENTRIES,
  germanRefusals: REFUSALS_DE,
  windows: [
    {
      id: 'siege',
      order: 24,
      key: 'K',
      icon: 'catapult',
      title: () => SIEGE_TEXT.titles.siege,
      isAvailable: hasCastle,
      View: SiegeWindow,
    },
    {
      id: 'castle',
      order: 25,
      key: 'O',
      icon: 'castle',
      title: () => SIEGE_TEXT.titles.castle,
      isAvailable: hasCastle,
      wide: true,
      View: CastleWindow,
    },
    { ...BATTLE_WINDOW, id: 'army', title: () => ARMY_TEXT.title, View: ArmyWindow },
    { ...BATTLE_WINDOW, id: 'scoreboard', title: () => REPORT_TEXT.scoreboard, View: ScoreboardWindow },
    { ...BATTLE_WINDOW, id: 'battle-report', title: () => REPORT_TEXT.title, View: ReportWindow },
  ],
  hud: { panels: [{ order: 35, View: MachinePanel }], trackers: [{ order: 40, View: SiegeTracker }] },
  map: {
    layers: [
      { order: 11, draw: drawSightings },
      { order: 12, draw: drawCastle },
      { order: 14, draw: drawArmy },
    ],
    extras: castleMapExtras,
  },
  scene: siegeScene,
  nameplate: battleFlags,
  onFrame(game) {
    followTask(game);
    closeEmptyWindows(game);
  },
  interact: operateFitting,
  confirm: castleConfirmation,
  lineOf: siegeLine,
  soundOf: siegeSound,
  hints: { steps: [SIEGE_HINT], allow: (world) => !world.board('castle') },
  rules: {
    channels: (world) => ({ side: Boolean(world.board('siege')?.side) }),
    tax: vendorTax,
    toll: huntToll,
    useHint: ({ siegeRules }, item) => (item.id === siegeRules?.lifeStone.item ? SIEGE_TEXT.castle.placeStone : null),
    release: releaseInBattle,
    footprint: structureFootprint,
    obstacles: barriersOf,
    passages: passagesOf,
  },
};
