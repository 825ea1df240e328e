import { useState, type ReactElement, type ReactNode } from 'react';
import { t } from '../app/language.ts';
import { downloadSave } from '../match/save-file.ts';
import { Button, ButtonLink, Dialog, LanguageButton, report, Switch, type IconName } from '../ui/index.ts';
import { useStaysAwake } from './awake.ts';
import { useTable, type SheetName, type SheetProps } from './context.ts';
import styles from './sheet.module.css';

export function Menu({ move, onClose }: SheetProps & { move: ReactNode }): ReactElement {
  const { client, snapshot, seats, showSheet } = useTable();
  const { game, world } = snapshot.view;
  const isHost = client.revise !== undefined;
  const { on } = useStaysAwake();
  const [warning, setWarning] = useState(false);
  const download = (): void =>
    void client
      .exportSave()
      .then((save) => downloadSave(game, save))
      .then(onClose, report);
  if (warning) {
    return (
      <Dialog
        key="warning"
        title={t('Export every secret?')}
        onClose={onClose}
        actions={
          <>
            <Button onClick={onClose}>{t('Cancel')}</Button>
            <Button variant="primary" icon="download" onClick={download}>
              {t('Export it all')}
            </Button>
          </>
        }
      >
        <p>
          {t(
            'The file holds the whole table: whatever lies face down, and every card and roll that the app has yet to deal. Tell the others before you open it during a game.',
          )}
        </p>
      </Dialog>
    );
  }
  const item = (icon: IconName, label: string, sheet: SheetName): ReactElement => (
    <Button icon={icon} onClick={() => showSheet(sheet)}>
      {label}
    </Button>
  );
  return (
    <Dialog title={t('Menu')} onClose={onClose}>
      <div className={styles.menu}>
        {seats.length > 0 && (
          <>
            {item('thumbUp', t('Tonight’s rules'), 'votes')}
            {item('trophy', t('Who won?'), 'result')}
            {item('pin', t('Pin or hide'), 'layout')}
          </>
        )}
        {isHost && item('people', t('Players and rules'), 'revise')}
        {move}
        <Button icon="download" onClick={isHost ? () => setWarning(true) : download}>
          {isHost ? t('Export') : t('Export what I have seen')}
        </Button>
        <ButtonLink icon="plus" to={`/companion/${game}${world.book ? `?book=${world.book.id}` : ''}`}>
          {t('New table')}
        </ButtonLink>
      </div>
      <div className={styles.settings}>
        <Switch label={t('Keep the screen on')} value={on} onChange={(next) => useStaysAwake.setState({ on: next })} />
        <LanguageButton />
      </div>
    </Dialog>
  );
}
