// A plug-in: bots at leisure sometimes go to a town's square and dance for whoever is there.
//   muster start --plugin examples/buskers.mjs

const SONGS = [
  'Oh, the gate was tall and the crown was small…',
  'Three coppers for a verse, and five to make me stop!',
];

/** @type {import('muster-realm').Plugin} */
export default {
  name: 'buskers',
  activities: [
    {
      intent: 'leisure',
      plan({ seat, dice }) {
        const square = seat.map.spots.find(({ kind }) => kind === 'square');
        // With null, the bot does what it would have done without this plug-in.
        if (!square || !dice.chance(0.3)) return null;
        return {
          doing: `busking in ${square.name}`,
          moves: [
            { walk: square, within: dice.between(1, square.radius) },
            { send: { type: 'chat', channel: 'say', to: null, say: dice.any(SONGS) ?? '' } },
            { send: { type: 'pose', pose: 'dance' } },
            { waitSeconds: dice.between(10, 20) },
            { send: { type: 'emote', emote: 'bow', target: null } },
          ],
        };
      },
    },
  ],
};
