// Versions of one map differ by some hundred tiles, so a post of the template may have to step aside.
import { isMap, isScalar, isSeq, type Node, parseDocument, visit } from 'yaml';
import { nearest, type Point } from '../../kernel/geometry.ts';
import { point } from '../maps/outdoor/description.ts';
import { disc } from '../maps/shapes.ts';

const FARTHEST_STEP = 5;
/** The fields that hold a tile to stand on, or a list of such. */
const POST_FIELDS: readonly unknown[] = ['at', 'to', 'entry', 'graveyards'];

/** Gives the tile itself if none near it suits; the pack's check then refuses it. */
export function nearestSuitable(wanted: Point, suits: (tile: Point) => boolean): Point {
  return nearest(wanted, disc(wanted, FARTHEST_STEP).filter(suits)) ?? wanted;
}

/** The same YAML text, with every post on the nearest tile that suits. */
export function fitPosts(text: string, suits: (tile: Point) => boolean): string {
  const document = parseDocument(text);
  const fit = (node: unknown): void => {
    if (!isSeq<Node>(node)) return;
    const wanted = point.safeParse(node.toJSON()).data;
    if (!wanted) {
      node.items.forEach(fit);
      return;
    }
    const { x, y } = nearestSuitable(wanted, suits);
    node.items = [x, y].map((coordinate) => document.createNode(coordinate));
  };
  visit(document, {
    // A shape has an `at` or a `to` as well, but nobody stands there.
    Node: (_, node) => (isMap(node) && node.has('shape') ? visit.SKIP : undefined),
    Pair(_, { key, value }): void {
      if (isScalar(key) && POST_FIELDS.includes(key.value)) fit(value);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
