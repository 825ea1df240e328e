import type { ReactElement } from 'react';
import { ROUTES } from '../app/routes.ts';
import { ButtonLink, Page, Row } from '../ui/index.ts';

export function HomePage(): ReactElement {
  return (
    <Page title="Every house rule is a switch">
      <Row>
        {ROUTES.map(
          ({ path, card }) =>
            card && (
              <ButtonLink key={path} to={card.to ?? path} icon={card.icon}>
                {card.title}
              </ButtonLink>
            ),
        )}
      </Row>
    </Page>
  );
}
