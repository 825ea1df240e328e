import type { ReactElement } from 'react';
import { t } from '../../app/language.ts';
import { useSettings } from '../../app/settings.ts';
import { Switch } from '../../ui/index.ts';

export function Preferences(): ReactElement {
  const ownDice = useSettings((settings) => settings.ownDice);
  return (
    <Switch label={t('Roll my own dice')} value={ownDice} onChange={(ownDice) => useSettings.setState({ ownDice })}>
      {t('In your turn, each of your rolls waits for a tap.')}
    </Switch>
  );
}
