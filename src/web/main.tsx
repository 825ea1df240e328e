import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { must } from '../kernel/data/must.ts';
import { App } from './app/app.tsx';
import { workOffline } from './app/offline.ts';
import { loadPhrases } from './app/phrases.ts';
import { wakeAudioOnInput } from './sound/index.ts';
import { guardInput } from './ui/guard.ts';

guardInput();
wakeAudioOnInput();
if (import.meta.env.PROD) addEventListener('load', () => void workOffline());

void loadPhrases().then(() =>
  createRoot(must(document.getElementById('app'))).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
