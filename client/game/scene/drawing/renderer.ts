import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, type Renderer } from 'pixi.js';

const SOFTWARE_DRIVERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const details = gl.getExtension('WEBGL_debug_renderer_info');
  const driver = String(gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_DRIVERS.test(driver);
}

/** Emulated WebGL is over ten times slower than a 2D canvas. `?renderer=canvas` or `webgl` overrules the choice. */
export function createRenderer(): Promise<Renderer> {
  const asked = new URLSearchParams(location.search).get('renderer');
  const useWebGl = asked === 'webgl' || (asked !== 'canvas' && hasGraphicsCard());
  return autoDetectRenderer({
    preference: useWebGl ? ['webgl', 'canvas'] : ['canvas'],
    width: innerWidth,
    height: innerHeight,
    resolution: useWebGl ? Math.min(2, devicePixelRatio) : 1,
    autoDensity: true,
    roundPixels: true,
    background: '#14121c',
    eventFeatures: { move: false, globalMove: false, click: false, wheel: false },
  });
}
