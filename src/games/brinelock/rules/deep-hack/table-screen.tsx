import { useState, type ReactElement } from 'react';
import { t } from '../../../../web/app/language.ts';
import { hackMove, settleHack, type LinkView } from './tracker.ts';
import { changeOptions, type Tap } from '../../../../companion/index.ts';
import { deadlineOf } from '../../../../kernel/index.ts';
import type { HackMove } from '../../../../puzzles/index.ts';
import { SettingsFields } from '../../../../web/hack/settings-fields.tsx';
import { Terminal } from '../../../../web/hack/terminal.tsx';
import { Button, Card, Dialog, FullScreen, report } from '../../../../web/ui/index.ts';
import { useTable } from '../../../../web/companion/context.ts';
import styles from './table-screen.module.css';

const RULE = 'deep-hack';

function tapOf(move: HackMove): Tap {
  if (move.type === 'answer') return hackMove({ move: move.type, line: move.row, column: move.column });
  return move.type === 'guess' ? hackMove({ move: move.type, word: move.word }) : hackMove({ move: move.type });
}

/** Fills the screen of whoever is hacking. Everyone else carries on. */
export default function HackScreen(): ReactElement | null {
  const link = useTable().snapshot.view.rules[RULE]?.state as LinkView | undefined;
  if (!link) return null;
  return link.corner && link.hack.phase === 'ready' ? <PrintedCard {...link} /> : <Link {...link} />;
}

/** Any code makes a deck, so only the card itself can tell that its code and number were typed rightly. */
function PrintedCard(link: LinkView): ReactElement {
  const { send } = useTable();
  const [matches, setMatches] = useState(false);
  const leave = (): void => void send(settleHack({ success: false })).catch(report);
  if (matches) return <Link {...link} />;
  return (
    <Dialog
      title={link.title}
      onClose={leave}
      actions={
        <>
          <Button onClick={leave}>{t('No: mistyped')}</Button>
          <Button variant="primary" onClick={() => setMatches(true)}>
            {t('Yes, it does')}
          </Button>
        </>
      }
    >
      <p>{t('Does your card begin with these four characters?')}</p>
      <code className={styles.corner}>{link.corner}</code>
      <small>{t('If its back does not say, cover the puzzle and look only at the start of row 1.')}</small>
    </Dialog>
  );
}

function Link({ title, onPaper, hack }: LinkView): ReactElement {
  const { snapshot, send } = useTable();
  const [decision] = snapshot.view.decisions;
  const tap = (each: Tap): void => void send(each).catch(report);
  const success = hack.outcome === 'success';
  const ready = hack.phase === 'ready';
  const leave = (): void => tap(settleHack({ success: false }));

  return (
    <FullScreen title={t('Deep-hack')} onClose={ready ? leave : undefined}>
      <div className={styles.column}>
        {ready && (
          <Button variant="quiet" icon="back" className={styles.back} onClick={leave}>
            {t('Back to the table')}
          </Button>
        )}
        <Terminal
          title={title}
          view={hack}
          deadline={decision && deadlineOf(snapshot.deadlines, decision)}
          onMove={(move) => tap(tapOf(move))}
          onClose={() => tap(settleHack({ success }))}
          closeLabel={t('Accept')}
        />
        {onPaper && !hack.outcome && (
          <p>{t('Read the printed card, and tap the place of the word’s first letter here.')}</p>
        )}
        {snapshot.trouble && <p role="status">{snapshot.trouble}</p>}
        {ready && (
          <Card>
            <SettingsFields
              settings={hack.settings}
              disabled={false}
              onChange={(settings) => tap({ ...changeOptions(RULE), ...settings })}
            />
          </Card>
        )}
        {hack.outcome && (
          <Button onClick={() => tap(settleHack({ success: !success }))}>
            Overrule: it {success ? 'failed' : 'succeeded'}
          </Button>
        )}
      </div>
    </FullScreen>
  );
}
