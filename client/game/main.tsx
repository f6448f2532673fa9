import './no-eval.ts';
import '@fontsource/cinzel/latin-700.css';
import './styles/base.css';
import './styles/entry.css';
import './styles/hud.css';
import './styles/windows.css';
import './styles/prompts.css';
import './styles/boss-bar.css';
import './styles/hints.css';
import './styles/bot-card.css';
import './styles/plugin-window.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { SpriteBaker } from '../art/sprite-baker.ts';
import { App } from './app.tsx';
import { FEATURES } from './features/index.ts';
import { Stage } from './scene/stage.ts';
import { Session } from './session/session.ts';
import { language } from './text/language.ts';
import { addGermanRefusals } from './text/refusals.ts';

// These lay out everything above for other screens, so they come last.
import './styles/devices.css';
import './styles/phone.css';
import './styles/phone-windows.css';

const socket = new URL('play', location.href);
const realm = new URLSearchParams(location.search).get('realm');
if (realm) socket.searchParams.set('realm', realm);
socket.protocol = location.protocol === 'https:' ? 'wss:' : 'ws:';

effect(() => {
  document.documentElement.lang = language.value;
});

for (const { germanRefusals = {} } of FEATURES) addGermanRefusals(germanRefusals);

const baker = new SpriteBaker();
render(
  <App features={FEATURES} session={new Session(socket.href)} baker={baker} stage={Stage.open(baker)} />,
  document.body,
);
