// Reads a map or a tileset as Tiled saves it, in JSON or XML, into the shape of its JSON format.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { MEGABYTE } from '../pack/read-bounded.ts';
import { readText } from '../pack/read-text.ts';
import { causeOf } from '../pack/read-yaml.ts';

const MOST_TILED_BYTES = 8 * MEGABYTE;

/** The file's name is added where it is caught. */
export class TiledFault extends Error {}

type Element = Record<string, unknown>;

const LISTS = ['tileset', 'tile', 'layer', 'objectgroup', 'group', 'object', 'property'];
const NUMBERS = ['width', 'height', 'tilewidth', 'tileheight', 'firstgid', 'id', 'gid', 'x', 'y'];

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  processEntities: false,
  isArray: (name, _path, _isLeaf, isAttribute) => !isAttribute && LISTS.includes(name),
  attributeValueProcessor: (name, value) => (NUMBERS.includes(name) ? Number(value) : value),
});

/** An element without attributes or children is parsed as text. */
function elementOf(value: unknown): Element {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

function childrenOf(parent: unknown, name: string): Element[] {
  const children = elementOf(parent)[name];
  return Array.isArray(children) ? children.map(elementOf) : [];
}

function tileLayerOf({ data: written, ...layer }: Element): Element {
  const { encoding, compression, '#text': text = '' } = elementOf(written);
  if (encoding === 'base64') return { ...layer, compression, data: text };
  const numbers = encoding === 'csv' ? String(text).split(',') : childrenOf(written, 'tile').map(({ gid = 0 }) => gid);
  return { ...layer, data: numbers.map(Number) };
}

function objectOf({ properties, ...object }: Element): Element {
  const typed = childrenOf(properties, 'property').map(({ name, type, value }) => ({
    name,
    value: type === 'bool' ? value === 'true' : value,
  }));
  return { ...object, properties: typed };
}

function layersOf(parent: Element): Element[] {
  return [
    ...childrenOf(parent, 'layer').map(tileLayerOf),
    ...childrenOf(parent, 'objectgroup').map((group) => ({
      name: group.name,
      objects: childrenOf(group, 'object').map(objectOf),
    })),
    ...childrenOf(parent, 'group').map((group) => ({ name: group.name, layers: layersOf(group) })),
  ];
}

function tilesetOf(tileset: Element): Element {
  return { ...tileset, tiles: childrenOf(tileset, 'tile') };
}

function fromXml(text: string): Element {
  const validity = XMLValidator.validate(text);
  if (validity !== true) throw new TiledFault(`line ${validity.err.line} is not valid XML: ${validity.err.msg}`);
  const document: unknown = parser.parse(text);
  const [tileset] = childrenOf(document, 'tileset');
  if (tileset) return tilesetOf(tileset);
  const map = elementOf(elementOf(document).map);
  return {
    ...map,
    infinite: map.infinite === '1',
    tilesets: childrenOf(map, 'tileset').map(tilesetOf),
    layers: layersOf(map),
  };
}

export function readTiledFile(file: string): unknown {
  try {
    const text = readText(file, MOST_TILED_BYTES);
    return text.trimStart().startsWith('<') ? fromXml(text) : JSON.parse(text);
  } catch (error) {
    throw new TiledFault(error instanceof SyntaxError ? 'this is not a Tiled map in JSON or XML' : causeOf(error));
  }
}
