import '../game/no-eval.ts';
import '@fontsource/cinzel/latin-700.css';
import '../game/styles/base.css';
import './styles/frame.css';
import './styles/pages.css';
import { render } from 'preact';
import { App } from './app.tsx';

render(<App />, document.body);
