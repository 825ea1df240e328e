import type { ReactElement } from 'react';
import { rich, t } from '../app/language.ts';
import { Button, ButtonLink, Notice, Page, Row } from '../ui/index.ts';

export function NoServer(): ReactElement {
  return (
    <Page title={t('Play online')} width="narrow">
      <Notice>
        {rich(
          'Online rooms need a server, and none answers here. Either this device is offline, or the app is on a plain web host. To run a server of your own, use <code>overrule serve --lan</code>.',
        )}
      </Notice>
      <Row>
        <Button onClick={() => location.reload()}>{t('Try again')}</Button>
        <ButtonLink to="/">{t('Play on this device')}</ButtonLink>
      </Row>
    </Page>
  );
}
