import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { must } from '../kernel/data/must.ts';
import { App } from './app/app.tsx';
import { wakeAudioOnInput } from './sound/index.ts';

wakeAudioOnInput();

createRoot(must(document.getElementById('app'))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
