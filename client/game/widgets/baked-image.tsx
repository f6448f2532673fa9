import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SpriteBaker } from '../../art/sprite-baker.ts';
import { type PortraitSubject, type ShowcaseSubject, subjectKey } from '../../art/subjects.ts';

const KEPT = 120;
const baked = new Map<string, Promise<ImageBitmap | undefined>>();

function imageOf(baker: SpriteBaker, subject: PortraitSubject | ShowcaseSubject): Promise<ImageBitmap | undefined> {
  const key = subjectKey(subject);
  const image = baked.get(key) ?? baker.request(subject, 'now').then((sprite) => sprite?.body.image);
  baked.set(key, image);
  const [oldest] = baked.keys();
  if (baked.size > KEPT && oldest) baked.delete(oldest);
  return image;
}

interface Props {
  baker: SpriteBaker;
  subject: PortraitSubject | ShowcaseSubject;
}

/** A portrait or a standing figure. The last picture stays until the next is baked. */
export function BakedImage({ baker, subject }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let wanted = true;
    void imageOf(baker, subject).then((image) => {
      if (!wanted || !image || !canvas.current) return;
      canvas.current.width = image.width;
      canvas.current.height = image.height;
      canvas.current.getContext('2d')?.drawImage(image, 0, 0);
    });
    return () => {
      wanted = false;
    };
  }, [subjectKey(subject)]);
  return <canvas ref={canvas} class={subject.kind} />;
}
