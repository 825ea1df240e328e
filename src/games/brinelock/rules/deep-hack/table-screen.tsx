import { useState, type ReactElement } from 'react';
import { t } from '../../../../web/app/language.ts';
import { hackMove, settleHack, type LinkView } from './tracker.ts';
import { changeOptions } from '../../../../companion/index.ts';
import { SettingsFields } from '../../../../web/hack/settings-fields.tsx';
import { Button, Card, Dialog, report } from '../../../../web/ui/index.ts';
import { useTable } from '../../../../web/companion/context.ts';
import { HackSheet } from '../../../../web/companion/hack-sheet.tsx';
import styles from './table-screen.module.css';

const RULE = 'deep-hack';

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
  const { send } = useTable();
  return (
    <HackSheet title={title} hack={hack} play={hackMove} settle={settleHack}>
      {onPaper && !hack.outcome && (
        <p>{t('Read the printed card, and tap the place of the word’s first letter here.')}</p>
      )}
      {hack.phase === 'ready' && (
        <Card>
          <SettingsFields
            settings={hack.settings}
            disabled={false}
            onChange={(settings) => void send({ ...changeOptions(RULE), ...settings }).catch(report)}
          />
        </Card>
      )}
    </HackSheet>
  );
}
