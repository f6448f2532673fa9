import type { Picture } from '../drawing/layer.ts';
import { createPen, type Pen, paint } from '../drawing/paint.ts';
import { drawToken, TOKEN_BOX, type Token } from './tokens.ts';

const SANS = 'Verdana, "DejaVu Sans", sans-serif';
const FONTS = {
  name: { size: 11, family: SANS },
  note: { size: 11, family: SANS },
  sign: { size: 15, family: 'Cinzel, serif' },
  number: { size: 20, family: 'Cinzel, serif' },
  critical: { size: 28, family: 'Cinzel, serif' },
};
export type Font = keyof typeof FONTS;

const BUBBLE = { font: `bold 11px ${SANS}`, width: 190, lineHeight: 14, padding: 9, tail: 7 };
const VOICES = { say: '#fffaea', party: '#c9f7e4' };
export type Voice = keyof typeof VOICES;
const BARS = { slight: { width: 20, height: 3 }, plain: { width: 34, height: 4 }, great: { width: 120, height: 12 } };
export type BarSize = keyof typeof BARS;
const SHIELD = 'M-5.5 -13h11v6q0 4 -5.5 6.5q-5.5 -2.5 -5.5 -6.5z';
const DISC = 'M-6 -7a6 6 0 1 0 12 0a6 6 0 1 0 -12 0';
/** Far more than one frame shows, so that nothing is thrown away while it is on the screen. */
const KEPT = 1500;

function wrap(ruler: Pen, text: string): string[] {
  const fits = (line: string): boolean => ruler.measureText(line).width <= BUBBLE.width;
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    for (const piece of fits(word) ? [`${word} `] : [...word, ' ']) {
      if (line && !fits(line + piece.trimEnd())) {
        lines.push(line.trim());
        line = '';
      }
      line += piece;
    }
  }
  return [...lines, line.trim()];
}

function fillRounded(pen: Pen, colour: string, ...shape: Parameters<Pen['roundRect']>): void {
  pen.beginPath();
  pen.roundRect(...shape);
  pen.fillStyle = colour;
  pen.fill();
}

/** Text, bars and speech bubbles as pictures, each anchored at the middle of its lower edge. */
export class TextCache {
  readonly #resolution: number;
  readonly #ruler = createPen(1, 1);
  readonly #pictures = new Map<string, Picture>();

  constructor(resolution: number) {
    this.#resolution = Math.ceil(resolution);
  }

  text(text: string, font: Font, colour: string): Picture {
    return this.#remember(`${font}${colour}${text}`, () => {
      const { size, family } = FONTS[font];
      const style = `bold ${size}px ${family}`;
      this.#ruler.font = style;
      const width = this.#ruler.measureText(text).width + 6;
      const height = size * 1.25 + 3;
      const draw = (pen: Pen): void => {
        Object.assign(pen, { font: style, textAlign: 'center', lineJoin: 'round', lineWidth: 3 });
        Object.assign(pen, { strokeStyle: '#15111cdd', fillStyle: colour });
        const baseline = -Math.round(size * 0.25 + 1);
        pen.strokeText(text, 0, baseline);
        // Twice, because the outline darkens the soft edges of small letters.
        pen.fillText(text, 0, baseline);
        pen.fillText(text, 0, baseline);
      };
      return paint({ x: -width / 2, y: -height, width, height }, draw, this.#resolution);
    });
  }

  /** A disc with the numeral, or without one a shield. */
  badge(numeral: string, colour: string): Picture {
    return this.#remember(`badge${colour}${numeral}`, () => {
      const draw = (pen: Pen): void => {
        const outline = new Path2D(numeral ? DISC : SHIELD);
        Object.assign(pen, { strokeStyle: '#15111c', lineWidth: 2, fillStyle: colour, lineJoin: 'round' });
        pen.stroke(outline);
        pen.fill(outline);
        Object.assign(pen, { font: `bold 11px ${SANS}`, textAlign: 'center', fillStyle: '#ffffff' });
        if (numeral) pen.fillText(numeral, 0, -3);
        else pen.fill(new Path2D('M0 -11l2.5 3.5l-2.5 4l-2.5 -4z'));
      };
      return paint({ x: -8, y: -15, width: 16, height: 16 }, draw, this.#resolution);
    });
  }

  token(token: Token): Picture {
    const draw = (pen: Pen): void => drawToken(pen, token);
    return this.#remember(`token${token.id}`, () => paint(TOKEN_BOX, draw, this.#resolution));
  }

  bar(share: number, colour: string, size: BarSize): Picture {
    const { width, height } = BARS[size];
    const filled = Math.ceil(Math.min(1, share) * width);
    return this.#remember(`bar${size}${colour}${filled}`, () => {
      const box = { x: -width / 2 - 1, y: -height - 2, width: width + 2, height: height + 2 };
      const draw = (pen: Pen): void => {
        fillRounded(pen, '#100d16', box.x, box.y, box.width, box.height, 2);
        fillRounded(pen, colour, box.x + 1, box.y + 1, filled, height, 1);
        fillRounded(pen, '#ffffff44', box.x + 1, box.y + 1, filled, height * 0.4, 1);
      };
      return paint(box, draw, this.#resolution);
    });
  }

  bubble(text: string, voice: Voice): Picture {
    return this.#remember(`bubble${voice}${text}`, () => {
      const { font, lineHeight, padding, tail } = BUBBLE;
      this.#ruler.font = font;
      const lines = wrap(this.#ruler, text);
      const width = Math.max(12, ...lines.map((line) => this.#ruler.measureText(line).width)) + 2 * padding;
      const height = lines.length * lineHeight + padding;
      const top = -height - tail;
      const draw = (pen: Pen): void => {
        fillRounded(pen, VOICES[voice], -width / 2, top, width, height, 9);
        Object.assign(pen, { strokeStyle: '#4a3826', lineWidth: 1.5 }).stroke();
        pen.fill(new Path2D(`M-5 ${-tail - 2}h11l-7 ${tail + 2}z`));
        Object.assign(pen, { font, textAlign: 'center', fillStyle: '#33261a' });
        for (const [row, line] of lines.entries()) pen.fillText(line, 0, top + 15 + row * lineHeight);
      };
      return paint({ x: -width / 2 - 2, y: top - 2, width: width + 4, height: 2 - top }, draw, this.#resolution);
    });
  }

  #remember(key: string, make: () => Picture): Picture {
    const picture = this.#pictures.get(key) ?? make();
    this.#pictures.delete(key);
    this.#pictures.set(key, picture);
    const [oldest] = this.#pictures.size > KEPT ? this.#pictures : [];
    if (oldest) {
      oldest[1].texture.destroy(true);
      this.#pictures.delete(oldest[0]);
    }
    return picture;
  }
}
