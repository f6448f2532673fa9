// These lay out everything above for other screens, so they come last.
import './no-eval.ts';
import '@fontsource/cinzel/latin-700.css';
import './styles/base.css';
import './styles/entry.css';
import './styles/hud.css';
import './styles/chat.css';
import './styles/windows.css';
import './styles/party.css';
import './styles/prompts.css';
import './styles/dungeons.css';
import './styles/guild.css';
import './styles/siege.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { Atelier } from '../art/atelier.ts';
import { App } from './app.tsx';
import { language } from './text/language.ts';
import { Stage } from './scene/stage.ts';
import { Session } from './session/session.ts';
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

const atelier = new Atelier();
render(<App session={new Session(socket.href)} atelier={atelier} stage={Stage.open(atelier)} />, document.body);
