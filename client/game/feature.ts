// What a feature can add to the client. The core asks every feature, in the order of the list, and names none.

import type { ComponentType } from 'preact';
import type { Npc } from '../../src/content/schema/creatures.ts';
import type { Item } from '../../src/content/schema/items.ts';
import { cached } from '../../src/kernel/cached.ts';
import type { Area, Point } from '../../src/kernel/geometry.ts';
import type { Channel, Command } from '../../src/protocol/commands.ts';
import type { GameEvent } from '../../src/protocol/events.ts';
import type { Entry } from '../../src/protocol/typed/entry.ts';
import type { EntityView, TaskView } from '../../src/protocol/views.ts';
import type { Confirmation } from './actions/confirmations.ts';
import type { Clickable } from './actions/interaction.ts';
import type { Game } from './game.ts';
import type { Hint } from './hints/hint.ts';
import type { Destination } from './map/map-window.tsx';
import type { MapProjection } from './map/projection.ts';
import type { Line } from './messages/line.ts';
import type { Shortcut } from './movement/movement.ts';
import type { Actor } from './scene/actors/actor.ts';
import type { Brushes } from './scene/drawing/brush.ts';
import type { TextureCache } from './scene/drawing/texture-cache.ts';
import type { Token } from './scene/labels/tokens.ts';
import type { Drawable } from './scene/scenery.ts';
import type { Stage } from './scene/stage.ts';
import type { Listener, SoundCue } from './sound/frame-sounds.ts';
import type { IconName } from './widgets/icon-names.ts';
import type { Names } from './world/realm.ts';
import type { Fighter, Frame, VisibleEntity, World } from './world/world.ts';
/** Where things of several features stand together, the lower `order` comes first. The core's are in steps of ten. */
export interface Ordered {
  order: number;
}

/** A component in one of the HUD's places. Its props are the game, and what that place tells it. */
export interface HudPart<Props = unknown> extends Ordered {
  View: ComponentType<Game & Props>;
}

export interface HudParts {
  /** Placed by their own styles, like the party's frames. */
  panels?: HudPart[];
  /** Under the minimap. */
  trackers?: HudPart[];
  /** Windows on the left that open by themselves. */
  dock?: HudPart[];
  /** At the top, in the middle. */
  prompts?: HudPart[];
  /** Buttons of the main menu. A window gets its button without this. */
  menu?: HudPart[];
  /** In the window of the NPC who is being spoken to. */
  npcWindow?: HudPart<{ npc: Npc }>[];
  /** Between the chat's lines and its box. */
  chat?: HudPart[];
  /** On the frames of the player and of the target. */
  unitFrame?: HudPart<{ unit: Fighter }>[];
}

/** A window with a button in the main menu. One is open at a time. */
export interface MenuWindow extends Ordered {
  id: string;
  title: () => string;
  icon: IconName;
  /** The capital letter that opens it. */
  key?: string;
  /** In the middle of the screen instead of in the dock. */
  wide?: boolean;
  /** It has no button in the menu, since something else opens it. */
  unlisted?: boolean;
  isAvailable?: (world: World) => boolean;
  /** How many things wait for the player in it. Its button shows that. */
  badge?: (world: World) => number;
  View: ComponentType<Game & { onClose: () => void }>;
}

/** An entry of the menu on a character. */
export interface MenuItem extends Ordered {
  label: string;
  act: () => void;
  /** In the row of small buttons. */
  small?: boolean;
}

/** Draws on the minimap and on the map window. */
export interface MapLayer extends Ordered {
  draw: (pen: CanvasRenderingContext2D, projection: MapProjection, world: World) => void;
}

/** A page of the map window. The first page is the local map. */
export interface MapPage {
  title: () => string;
  View: ComponentType<Game & { onClose: () => void; onShowLocalMap: () => void }>;
}

export interface LocalMapExtras {
  destinations: Destination[];
  /** Names on the map keep clear of these. */
  marks: Point[];
  legend: string;
}

/** A feature's part of the scene. It lasts as long as the player is on one map. */
export interface SceneExtras {
  /** Openings in walls, which get a tower on each side. */
  gateways?: Area[];
  /** Whether something that the server shows is neither to be drawn nor clicked. */
  hides?: (entity: VisibleEntity) => boolean;
  onFrame?: (frame: Frame, now: number) => void;
  /** `all` are those on the screen, and `key` the player and the selected character. */
  sprites?: (textures: TextureCache, actors: { all: readonly Actor[]; key: Actor[] }, now: number) => Drawable[];
  drawUnderEffects?: (brushes: Brushes, actors: readonly Actor[], now: number) => void;
  drawOverEffects?: (brushes: Brushes, now: number) => void;
  drawLabels?: (stage: Stage) => void;
}

export interface NameplateFlags {
  token?: Token;
  /** It is shown in red. */
  opponent?: boolean;
  /** It keeps its name in a crowd. */
  important?: boolean;
  /** A line under a structure's name. */
  status?: string;
}

/** Where only one answer can count, it is that of the last feature to give one. */
export interface ClientFeature {
  name: string;
  /** Its slash commands, so that a typed one is confirmed like a clicked one. */
  typed?: readonly Entry[];
  germanRefusals?: Record<string, string>;

  // What the server sends.
  /** How an event reads in the chat of the character named `reader`. */
  lineOf?: (event: GameEvent, reader: string, names: Names) => Line | null;
  /** Shows a line's text in the chat. */
  LineText?: ComponentType<Game & { line: Line }>;
  soundOf?: (event: GameEvent, me: Listener, world: World) => SoundCue | null;
  /** Whether the player is to notice nothing of an event. */
  hides?: (event: GameEvent, world: World) => boolean;
  onFrame?: (game: Game, frame: Frame, newMap: boolean) => void;
  onReconnect?: (game: Game, previous: Game) => void;

  // What the player does.
  /** By capital letter. */
  keys?: Record<string, (game: Game) => void>;
  /** For a click on something usable. Returns whether this feature has dealt with it. */
  interact?: (game: Game, thing: Clickable) => boolean;
  characterMenu?: (game: Game, name: string) => (MenuItem | false)[];
  /** What to ask before a command that loses something for good. */
  confirm?: (world: World, command: Command) => Confirmation | null;

  // What the player sees.
  windows?: MenuWindow[];
  hud?: HudParts;
  map?: { layers?: MapLayer[]; pages?: MapPage[]; extras?: (game: Game) => LocalMapExtras | null };
  scene?: (world: World) => SceneExtras;
  nameplate?: (world: World, entity: VisibleEntity) => NameplateFlags | null;
  hints?: {
    /** One with the id of an earlier one takes its place. */
    steps?: Hint[];
    allow?: (world: World, id: string) => boolean;
    /** Whether the character is already being led somewhere. */
    isLeading?: (game: Game) => boolean;
  };

  /** What the core must know of a feature's rules to foresee the server's answers. */
  rules?: FeatureRules;
}

export interface FeatureRules {
  /** The chat channels of this feature, and whether the player can speak on each just now. */
  channels?: (world: World) => Partial<Record<Channel, boolean>>;
  /** What is added to a vendor's prices. */
  tax?: (world: World, on: 'shop' | 'repairs') => { addTo: (price: number) => number; note: string } | null;
  /** What it costs to enter a map, and what the sign on the way says of that. */
  toll?: (world: World, map: string) => { zen: number; note: string } | null;
  /** The tooltip of an item that a click in the bags uses. */
  useHint?: (world: World, item: Item) => string | null;
  /** What the cast bar calls a task, if there is a better name than that of its kind. */
  taskName?: (world: World, task: TaskView) => string | null;
  /** The button by which the fallen go on. */
  release?: (world: World) => { label: string; disabled: boolean } | null;
  /** The ground that an entity takes up, if that is more than its tile. */
  footprint?: (world: World, entity: EntityView) => Area | null;
  /** Ground that cannot be walked on just now. */
  obstacles?: (world: World) => Area[];
  passages?: (world: World) => Shortcut[];
  /** Asked at each step of a plain walk, with the tile before. Returns whether the walk ends here. */
  endsWalk?: (game: Game, from: Point, goal: Point) => boolean;
}

export function inOrder<T extends Ordered>(things: readonly T[]): T[] {
  return things.toSorted((a, b) => a.order - b.order);
}

/** The answer of the last feature that has one. */
export function lastAnswer<T>(
  features: readonly ClientFeature[],
  ask: (feature: ClientFeature) => T | null | undefined,
): T | null {
  return features.reduceRight<T | null>((answer, feature) => answer ?? ask(feature) ?? null, null);
}

/** State that lasts as long as one connection's game. It is made when it is first asked for. */
export function perGame<T extends object>(create: (game: Game) => T): (game: Game) => T {
  const states = new WeakMap<World, T>();
  return (game) => cached(states, game.world, () => create(game));
}
