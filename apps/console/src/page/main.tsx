import { render } from 'preact';
import { App } from './app.js';
import { takeKeyFromLink } from './gateway/key.js';

takeKeyFromLink();
addEventListener('hashchange', takeKeyFromLink);
render(<App />, document.body);
