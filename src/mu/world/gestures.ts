import { facingToward, nearest, withinSquare } from '../../kernel/geometry.ts';
import type { Emote, Pose } from '../../protocol/commands.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { directionOf, facingOf } from '../wire/steps.ts';
import { SCOPE_TILES } from './scope.ts';

const ATTACK = 120;

const ANIMATION_OF: Record<Emote | Pose, number> = {
  stand: 122,
  sit: 128,
  greet: 131,
  hello: 131,
  wave: 132,
  rude: 134,
  point: 135,
  cheer: 138,
  dance: 141,
  smile: 142,
  laugh: 142,
  sleep: 143,
  bow: 146,
  thank: 146,
  salute: 147,
  roar: 148,
  threaten: 148,
};
const EMOTE_OF: Record<number, Emote> = {
  131: 'greet',
  132: 'wave',
  133: 'cheer',
  134: 'hello',
  135: 'point',
  138: 'cheer',
  142: 'smile',
  146: 'bow',
  147: 'salute',
  148: 'roar',
};
const POSE_OF: Record<number, Pose> = { 122: 'stand', 128: 'sit', 129: 'sit', 130: 'sit', 141: 'dance', 143: 'sleep' };

/**
 * MU's gestures are aimed at nobody, so one is taken to be for the nearest person ahead, or else the nearest of all.
 */
function addresseeOf({ view, self }: WorldContext, direction: number): number | null {
  const people = view.entities.filter(
    (other) =>
      other.kind === 'character' && other !== self && other.life === 'alive' && withinSquare(self, other, SCOPE_TILES),
  );
  const ahead = people.filter((other) => facingToward(self, other) === facingOf(direction));
  return (nearest(self, ahead) ?? nearest(self, people))?.id ?? null;
}

export function gestures(world: WorldContext): Translator {
  const animate = (source: number, animation: number, target: number | null = null): void => {
    const actor = world.view.entities.find(({ id }) => id === source);
    // A client plays its own gestures without being told.
    if (!actor || actor === world.self || !withinSquare(world.self, actor, SCOPE_TILES)) return;
    const targetId = target === null ? 0 : world.objects.of(target);
    world.send(S2C.ObjectAnimation, {
      objectId: world.objects.of(source),
      direction: directionOf(actor.facing),
      animation,
      targetId,
    });
  };
  const gesture = on(C2S.AnimationRequest, ({ rotation, animationNumber }) => {
    const [emote, pose] = [EMOTE_OF[animationNumber], POSE_OF[animationNumber]];
    if (emote) void world.attempt({ type: 'emote', emote, target: addresseeOf(world, rotation) });
    else if (pose && pose !== world.self.pose) void world.attempt({ type: 'pose', pose });
  });
  return {
    handlers: [gesture],
    show({ view, cues }, before) {
      for (const cue of cues) {
        if (cue.type === 'emote') animate(cue.source, ANIMATION_OF[cue.emote], cue.target);
        if (cue.type === 'strike') animate(cue.source, ATTACK, cue.target);
      }
      const poses = new Map(before?.entities.map((entity) => [entity.id, 'pose' in entity && entity.pose]));
      for (const other of view.entities) {
        if (other.kind === 'character' && (poses.get(other.id) ?? other.pose) !== other.pose)
          animate(other.id, ANIMATION_OF[other.pose]);
      }
    },
  };
}
