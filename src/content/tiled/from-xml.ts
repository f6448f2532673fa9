// Tiled's XML formats for a map, a tileset and a template, in the shape of its JSON formats.
import { XMLParser, XMLValidator } from 'fast-xml-parser';

type Element = Record<string, unknown>;

const LISTS = ['tileset', 'tile', 'layer', 'objectgroup', 'imagelayer', 'group', 'object', 'property'];
const NUMBERS = /^((tile)?(width|height)|firstgid|g?id|(offset|parallax)?[xy]|rotation|opacity)$/;
const BOOLEANS = ['visible', 'infinite'];

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  // Without this, numeric character references are left as they are.
  htmlEntities: true,
  isArray: (name, _path, _isLeaf, isAttribute) => !isAttribute && LISTS.includes(name),
  attributeValueProcessor(name, value) {
    if (BOOLEANS.includes(name)) return value === '1';
    return NUMBERS.test(name) ? Number(value) : value;
  },
});

/** An element without attributes or children is parsed as text. */
function elementOf(value: unknown): Element {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

function childrenOf(parent: unknown, name: string): Element[] {
  const children = elementOf(parent)[name];
  return Array.isArray(children) ? children.map(elementOf) : [];
}

function withProperties(element: Element): Element {
  const properties = childrenOf(element.properties, 'property').map(({ name, type, value }) => ({
    name,
    value: type === 'bool' ? value === 'true' : value,
  }));
  return { ...element, properties };
}

function dataOf({ data }: Element): Element {
  const { encoding, compression, '#text': text = '' } = elementOf(data);
  if (encoding === 'base64') return { compression, data: text };
  const numbers = encoding === 'csv' ? String(text).split(',') : childrenOf(data, 'tile').map(({ gid = 0 }) => gid);
  return { data: numbers.map(Number) };
}

function layersOf(parent: Element): Element[] {
  const ofKind = (tag: string, type: string, contents?: (layer: Element) => Element): Element[] =>
    childrenOf(parent, tag).map((layer) => ({ ...layer, type, ...contents?.(layer) }));
  return [
    ...ofKind('layer', 'tilelayer', dataOf),
    ...ofKind('objectgroup', 'objectgroup', (layer) => ({ objects: childrenOf(layer, 'object').map(withProperties) })),
    ...ofKind('imagelayer', 'imagelayer'),
    ...ofKind('group', 'group', (group) => ({ layers: layersOf(group) })),
  ];
}

function tilesetOf(tileset: Element): Element {
  const tiles = childrenOf(tileset, 'tile').map((tile) => {
    const { width, height } = elementOf(tile.image);
    return { ...withProperties(tile), imagewidth: width, imageheight: height };
  });
  return { ...tileset, tileoffset: elementOf(tileset.tileoffset), tiles };
}

export function fromXml(text: string): Element {
  const validity = XMLValidator.validate(text);
  if (validity !== true) throw new Error(`line ${validity.err.line} is not valid XML: ${validity.err.msg}`);
  const document = elementOf(parser.parse(text));
  const [tileset] = childrenOf(document, 'tileset');
  if (tileset) return tilesetOf(tileset);
  if (document.template) {
    const [object] = childrenOf(document.template, 'object').map(withProperties);
    return { object, tileset: childrenOf(document.template, 'tileset').map(tilesetOf)[0] };
  }
  const map = elementOf(document.map);
  return { ...map, tilesets: childrenOf(map, 'tileset').map(tilesetOf), layers: layersOf(map) };
}
