import '../game/no-eval.ts';
import '@fontsource/cinzel/latin-700.css';
import '../game/styles/base.css';
import './styles/frame.css';
import './styles/pages.css';
import { render } from 'preact';
import { language } from '../game/text/language.ts';
import { App } from './app.tsx';

// What it shares with the game is in English too, whatever the browser prefers.
language.value = 'en';
render(<App />, document.body);
