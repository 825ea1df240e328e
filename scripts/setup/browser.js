import { fail, findProgram, installSystemPackages } from './shell.js';

/** The system's Chromium or Chrome. The CHROMIUM variable names another. */
export function findChromium() {
  if (process.env.CHROMIUM) return findProgram([process.env.CHROMIUM]);
  return findProgram([
    // It is the same engine with no window round it, and so much quicker to open a page in.
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ]);
}

export function ensureChromium() {
  if (findChromium()) return;
  if (process.env.CHROMIUM) fail(`CHROMIUM is set to "${process.env.CHROMIUM}", which is not a program.`);
  if (installSystemPackages(['chromium-headless-shell', 'fonts-dejavu-core']) && findChromium()) return;
  fail(
    'The browser tests need Chromium or Chrome. Install one ("sudo apt-get install chromium", or ' +
      '"brew install --cask google-chrome"), or set CHROMIUM to its path.',
  );
}

/** The system's Firefox. The FIREFOX variable names another. */
export function findFirefox() {
  if (process.env.FIREFOX) return findProgram([process.env.FIREFOX]);
  return findProgram([
    'firefox-esr',
    'firefox',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ]);
}

export function ensureFirefox() {
  if (findFirefox()) return;
  if (process.env.FIREFOX) fail(`FIREFOX is set to "${process.env.FIREFOX}", which is not a program.`);
  if (installSystemPackages(['firefox-esr']) && findFirefox()) return;
  fail(
    'The browser tests need Firefox. Install it ("sudo apt-get install firefox-esr", or ' +
      '"brew install --cask firefox"), or set FIREFOX to its path.',
  );
}
