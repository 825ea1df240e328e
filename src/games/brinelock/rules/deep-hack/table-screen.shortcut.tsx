import { useState, type ReactElement } from 'react';
import { t } from '../../../../web/app/language.ts';
import { navigate } from '../../../../web/app/location.ts';
import { Button, report } from '../../../../web/ui/index.ts';

export default function HackNow(): ReactElement {
  const [opening, setOpening] = useState(false);
  const hack = (): void => {
    setOpening(true);
    import('./table-screen.quick-hack.ts')
      .then(({ quickHack }) => quickHack())
      .then(navigate, report)
      .finally(() => setOpening(false));
  };
  return (
    <Button variant="primary" size="large" icon="terminal" disabled={opening} onClick={hack}>
      {t('Hack a terminal now')}
    </Button>
  );
}
