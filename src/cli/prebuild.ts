// The last step of the build.
import { loadPack } from '../content/pack/load-pack.ts';
import { writePrebuilt } from '../content/prebuilt.ts';

loadPack();
writePrebuilt();
