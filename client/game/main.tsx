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
import { render } from 'preact';
import { Atelier } from '../art/atelier.ts';
import { App } from './app.tsx';
import { Stage } from './scene/stage.ts';
import { Session } from './session/session.ts';

const socket = new URL('play', location.href);
socket.protocol = location.protocol === 'https:' ? 'wss:' : 'ws:';

const atelier = new Atelier();
render(<App session={new Session(socket.href)} atelier={atelier} stage={Stage.open(atelier)} />, document.body);
