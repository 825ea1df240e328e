import type { ReactElement } from 'react';
import { Button, ButtonLink, Notice, Page, Row } from '../ui/index.ts';

export function NoServer(): ReactElement {
  return (
    <Page title="Play online" width="narrow">
      <Notice>
        Online rooms need a server, and none answers here. Either this device is offline, or the app is on a plain web
        host. To run a server of your own, use <code>overrule serve --lan</code>.
      </Notice>
      <Row>
        <Button onClick={() => location.reload()}>Try again</Button>
        <ButtonLink to="/">Play on this device</ButtonLink>
      </Row>
    </Page>
  );
}
