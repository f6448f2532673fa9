// The last step of the build.
import { storeGeneratedMaps } from '../content/maps/map-store.ts';
import { loadPack } from '../content/pack/load-pack.ts';

loadPack();
storeGeneratedMaps();
