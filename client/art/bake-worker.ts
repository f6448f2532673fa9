import { messageOf } from '../../src/kernel/errors.ts';
import type { BakeOrder, BakeResult } from './bake-messages.ts';
import { bakeSubject } from './bake-subject.ts';
import type { Pixels } from './raster/pixels.ts';
import type { Layer } from './subjects.ts';

async function toBitmap({ image, x, y }: Layer<Pixels>): Promise<Layer> {
  return { image: await createImageBitmap(new ImageData(image.data, image.width, image.height)), x, y };
}

function reply(result: BakeResult, transfer: ImageBitmap[]): void {
  self.postMessage(result, { transfer });
}

self.onmessage = async ({ data: { key, subject } }: MessageEvent<BakeOrder>): Promise<void> => {
  try {
    const baked = bakeSubject(subject);
    const body = await toBitmap(baked.body);
    const shadow = baked.shadow && (await toBitmap(baked.shadow));
    reply(
      { key, sprite: { body, shadow, emitters: baked.emitters } },
      shadow ? [body.image, shadow.image] : [body.image],
    );
  } catch (error) {
    reply({ key, error: messageOf(error) }, []);
  }
};
