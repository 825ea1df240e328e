// What an empty rule shows: the kinds of sentence to begin with, and the rules that can be remixed.
import { useMemo, useState, type ReactElement } from 'react';
import type { Slot } from '../../../workshop/editing/index.ts';
import { textOf } from '../../../workshop/index.ts';
import { language, t } from '../../app/language.ts';
import { navigate } from '../../app/location.ts';
import { search } from '../../rules/search.ts';
import { Button, Dialog } from '../../ui/index.ts';
import styles from './builder.module.css';
import { Menu, type Entry } from './menu.tsx';
import { Offers } from './offers.tsx';
import { useStudio } from './studio.ts';

export function Start({ slot, autoFocus }: { slot: Slot; autoFocus: boolean }): ReactElement {
  const { definition, examples } = useStudio();
  const [isRemixing, setRemixing] = useState(false);
  return (
    <>
      <div className={styles.start}>
        <h1>{t('Make a rule for {game}', { game: definition.title })}</h1>
        {examples.length > 0 && (
          <Button icon="copy" onClick={() => setRemixing(true)}>
            {t('Remix one of {count}', { count: examples.length })}
          </Button>
        )}
      </div>
      <Offers
        slot={slot}
        label={t('Its first sentence')}
        autoFocus={autoFocus}
        placeholder={t('What is it about? Search, or pick below')}
      />
      {isRemixing && <Remixes onClose={() => setRemixing(false)} />}
    </>
  );
}

function Remixes({ onClose }: { onClose: () => void }): ReactElement {
  const { definition, dialect, examples, workshop, book } = useStudio();
  const entries = useMemo(
    () =>
      examples.map((rule, index): Entry => ({
        key: rule.id,
        label: [rule.title],
        text: rule.title,
        about: language.word(textOf(dialect, rule)),
        topic: book ? undefined : index < workshop.gallery.length ? t('The gallery') : t('Built-in house rules'),
        choose: () => navigate(book?.remixRoute(rule.id) ?? `/workshop/${definition.id}/new?remix=${rule.id}`),
      })),
    [definition, dialect, examples, workshop, book],
  );
  return (
    <Dialog title={t('Remix a rule')} onClose={onClose}>
      <Menu
        label={t('Rules to remix')}
        entries={entries}
        find={(query) => search(entries, query, ({ text, about = '' }) => [text, about])}
        autoFocus
      />
    </Dialog>
  );
}
