import type { ReactElement, ReactNode } from 'react';
import type { Book } from '../../companion/book/book.ts';
import { t } from '../app/language.ts';
import { ButtonLink, Page } from '../ui/index.ts';
import { BOOKS_ROUTE } from './routes.ts';

export function AllBooksLink(): ReactElement {
  return (
    <ButtonLink variant="quiet" icon="back" to={BOOKS_ROUTE}>
      {t('Rulebooks')}
    </ButtonLink>
  );
}

/** The page of one book, whether it is kept here or was sent. */
export function BookFrame({ book: { title, game }, children }: { book: Book; children: ReactNode }): ReactElement {
  return (
    <Page title={title} lead={game === title ? undefined : game} width="narrow" tools={<AllBooksLink />}>
      {children}
    </Page>
  );
}
