// Maps of 16 by 16 tiles of grass, with one thing each that Tiled lets an author do. A house covers 4 by 3.
import type { Files } from '../pack/test-support.ts';

interface Case {
  name: string;
  layers: string;
  /** Attributes and elements of a second tileset, whose first tile is 11. */
  tileset?: [string, string?];
  read?: { props?: object[]; blocked?: string[] };
  refusal?: string;
}

const data = (tileAt: (index: number) => number): string =>
  `<data encoding="csv">${Array.from({ length: 256 }, (_, index) => tileAt(index))}</data>`;
/** It has one tile, at 1,1. */
const blocked = (attributes = '', tile = 1): string =>
  `<layer name="blocked" width="16" height="16" ${attributes}>${data((index) => (index === 17 ? tile : 0))}</layer>`;
const props = (attributes: string, inner = '', ofLayer = ''): string =>
  `<objectgroup name="props" ${ofLayer}><object id="1" x="64" y="64" ${attributes}>${inner}</object></objectgroup>`;
const turned = (type: string, value: boolean): string =>
  `<properties><property name="turned" type="${type}" value="${value}"/></properties>`;
const prop = (kind: string, x: number, y: number, turned = false): Case['read'] => ({
  props: [{ kind, x, y, turned }],
});
const FENCE = 'type="fence" width="16" height="16"';
const HOUSE = 'type="house" width="64" height="48"';

export function filesOf({ layers, tileset = [''] }: Pick<Case, 'layers' | 'tileset'>): Files {
  const size = 'tilewidth="16" tileheight="16"';
  const image = '<image source="none.png" width="64" height="64"/>';
  const [attributes, inner = ''] = tileset;
  const stone = '<tileset firstgid="5" source="../sand &amp; stone.tsx"/>';
  return {
    'map.tmx': `<?xml version="1.0" encoding="UTF-8"?>
      <map version="1.8" orientation="orthogonal" width="16" height="16" ${size} infinite="0">
        <tileset firstgid="1" source="sand &amp; stone.tsx"/>
        <tileset firstgid="11" name="more" ${attributes.includes('tilewidth') ? '' : size} ${attributes}>${inner}${image}</tileset>
        <layer name="ground" width="16" height="16">${data(() => 1)}</layer>${layers}
      </map>`,
    'sand & stone.tsx': `<tileset name="s" ${size} tilecount="2" columns="2"><image source="none.png" width="32" height="16"/>
      <tile id="0" type="grass"/><tile id="1" type="fence">${turned('bool', true)}</tile></tileset>`,
    't/house.tx': `<template><object type="house" width="48" height="64">${turned('bool', true)}</object></template>`,
    't/fence.tj': '{"type":"template","object":{"type":"fence","width":16,"height":16,"rotation":90,"visible":true}}',
    't/tile.tx': `<template>${stone}<object gid="6" width="16" height="16"/></template>`,
  };
}

export const CASES: Case[] = [
  { name: 'a rectangle', layers: props(HOUSE), read: prop('house', 4, 4) },
  { name: 'a point', layers: props('type="house"', '<point/>'), read: prop('house', 4, 4) },
  { name: 'an offset of objects', layers: props(FENCE, '', 'offsetx="32" offsety="-16"'), read: prop('fence', 6, 3) },
  { name: 'an offset of tiles', layers: blocked('offsetx="32" offsety="-16"'), read: { blocked: ['3,0'] } },
  {
    name: 'offsets of groups',
    layers: `<group name="a" offsetx="16"><group name="b" offsety="32">${props(FENCE)}${blocked('offsetx="16"')}</group></group>`,
    read: { ...prop('fence', 5, 6), blocked: ['3,3'] },
  },
  { name: 'an offset over the edge', layers: blocked('offsetx="-32"'), refusal: 'puts a tile at -1,1' },
  { name: 'half a turn', layers: props(`${FENCE} rotation="180"`), read: prop('fence', 3, 3) },
  { name: 'a quarter turn', layers: props(`${HOUSE} rotation="90"`), read: prop('house', 1, 4, true) },
  { name: 'a quarter turn back', layers: props(`${HOUSE} rotation="-90"`), read: prop('house', 4, 0, true) },
  {
    name: 'a quarter turn of a turned prop',
    layers: props(`${FENCE} rotation="90"`, turned('bool', true)),
    read: prop('fence', 3, 4),
  },
  { name: 'any other turn', layers: props(`${FENCE} rotation="30"`), refusal: 'rotated by 30 degrees' },
  { name: 'a tile object', layers: props(`${FENCE} gid="1"`), read: prop('fence', 4, 3) },
  { name: "a flipped tile's class and properties", layers: props('gid="2147483650"'), read: prop('fence', 4, 3, true) },
  { name: 'a rotated tile object', layers: props(`${FENCE} gid="1" rotation="90"`), read: prop('fence', 4, 4, true) },
  {
    name: "a tileset's alignment",
    tileset: ['objectalignment="topright"'],
    layers: props(`${HOUSE} gid="11"`),
    read: prop('house', 0, 4),
  },
  {
    name: "a tileset's offset on an object",
    tileset: ['', '<tileoffset x="16" y="32"/>'],
    layers: props(`${FENCE} gid="11"`),
    read: prop('fence', 5, 5),
  },
  {
    name: "a tileset's offset on a layer",
    tileset: ['', '<tileoffset x="16" y="0"/>'],
    layers: blocked('', 11),
    refusal: 'drawing offset',
  },
  { name: 'large tiles', tileset: ['tilewidth="32" tileheight="32"'], layers: blocked('', 11), refusal: 'are larger' },
  { name: 'a template', layers: props('template="t/house.tx"'), read: prop('house', 4, 4, true) },
  { name: 'a template in JSON', layers: props('template="t/fence.tj"'), read: prop('fence', 3, 4, true) },
  { name: 'a template of a tile', layers: props('template="t/tile.tx"'), read: prop('fence', 4, 3, true) },
  {
    name: 'a template that is overridden',
    layers: props('template="t/house.tx" width="64" height="48"', turned('bool', false)),
    read: prop('house', 4, 4),
  },
  { name: 'a lost template', layers: props('template="lost.tx"'), refusal: 'template "lost.tx": there is no such' },
  { name: 'a group to ignore', layers: `<group name="_old"><group name="a">${blocked()}</group></group>`, read: {} },
  { name: 'a character reference', layers: `<group name="&#95;old">${blocked()}</group>`, read: {} },
  { name: 'an image layer', layers: '<imagelayer name="sketch"/>', refusal: '"sketch" would be ignored' },
  { name: 'an image layer to ignore', layers: '<imagelayer name="_sketch"/>', read: {} },
  { name: 'objects for tiles', layers: '<objectgroup name="Blocked"/>', refusal: 'must be a tile layer' },
  { name: 'tiles for objects', layers: blocked().replace('blocked', 'props'), refusal: 'must be an object layer' },
  { name: 'a hidden layer', layers: blocked('visible="0"'), refusal: '"blocked" is hidden' },
  { name: 'a hidden group', layers: `<group name="a" visible="0">${blocked()}</group>`, refusal: 'is hidden' },
  { name: 'a hidden object', layers: props(`${FENCE} visible="0"`), refusal: 'the fence at 4,4 is hidden' },
  { name: 'parallax', layers: blocked('parallaxx="0.5"'), refusal: 'parallax factor' },
  { name: 'a line', layers: props('type="fence"', '<polyline points="0,0 64,0"/>'), refusal: 'as a rectangle' },
  { name: 'a stretched prop', layers: props('type="fence" width="80" height="16"'), refusal: 'over 5 by 1 tiles' },
  { name: '"turned" as text', layers: props(FENCE, turned('string', true)), refusal: 'is not bool' },
];
