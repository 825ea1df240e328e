import { useMemo, type ReactElement, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { type GameDefinition } from '../../../kernel/index.ts';
import { t } from '../../app/language.ts';
import { navigate } from '../../app/location.ts';
import { useScreenState } from '../../app/screen-state.ts';
import { loadWordedGames } from '../../games/load.ts';
import { search } from '../../rules/search.ts';
import { Button, ButtonLink, Choices, download, Failure, FileButton, Loading, messageOf } from '../../ui/index.ts';
import { Page, readFile, report, Row, Stack, TextField, toast, useLoaded } from '../../ui/index.ts';
import { Example, Faulty, Own } from './card-views.tsx';
import { cardOfRule, cardOfSet, galleryOf, remixableIn, type Summary } from './cards.ts';
import { editSetRoute, newRuleRoute } from './links.ts';
import { readForShelf, SHELF_LIMITS, writeShelf } from './shelf-file.ts';
import styles from './shelf.module.css';
import { keepAll, newKey, useShelf, type Shelved, type ShelfFile } from './shelf.ts';

export function WorkshopPage(): ReactElement {
  const { value: games, error } = useLoaded(loadWordedGames);
  if (error) return <Failure error={error} />;
  return games ? <Workshop games={games} /> : <Loading />;
}

function Workshop({ games }: { games: readonly GameDefinition[] }): ReactElement {
  const [query, setQuery] = useScreenState('search', z.string(), '');
  const [only, setOnly] = useScreenState('game', z.string(), '');
  const shelf = useShelf();
  const examples = useMemo(() => ({ gallery: games.flatMap(galleryOf), ours: games.flatMap(remixableIn) }), [games]);
  const own = useMemo(() => {
    const cards = <File extends ShelfFile, Card>(
      entries: readonly Shelved<File>[],
      cardOf: (game: GameDefinition, entry: Shelved<File>) => Card,
    ): Card[] =>
      entries.flatMap((entry) => games.filter(({ id }) => id === entry.file.game).map((game) => cardOf(game, entry)));
    return { rules: cards(shelf.rules, cardOfRule), sets: cards(shelf.sets, cardOfSet) };
  }, [games, shelf]);

  const found = <Card extends Summary>(cards: readonly Card[]): Card[] =>
    search(cards, query, ({ title, text }) => [title, text]).filter(({ game }) => only === '' || game.id === only);
  const [rules, sets] = [found(own.rules), found(own.sets)];
  const [gallery, ours] = [found(examples.gallery), found(examples.ours)];
  const isSearch = query.trim() !== '';

  return (
    <Page
      title={t('Workshop')}
      lead={t('Make a house rule with no code, play it at once, and send it to friends as a link.')}
    >
      <Row>
        {games.map(({ id, title }) => (
          <ButtonLink key={id} data-theme={id} variant="primary" icon="plus" to={newRuleRoute(id)}>
            {t('New {game} rule', { game: title })}
          </ButtonLink>
        ))}
      </Row>
      <Row className={styles.tools}>
        <TextField
          label={t('Find a rule')}
          hideLabel
          type="search"
          placeholder={t('Find a rule')}
          value={query}
          onChange={setQuery}
        />
        <Choices
          label={t('Game')}
          hideLabel
          items={[
            { value: '', label: t('Every game') },
            ...games.map(({ id, title }) => ({ value: id, label: title })),
          ]}
          value={only}
          onChange={setOnly}
        />
      </Row>
      {isSearch && [rules, sets, gallery, ours].flat().length === 0 && (
        <p role="status">{t('No rule has those words.')}</p>
      )}
      <Section title={t('Your rules')}>
        {rules.map((card) => (
          <Own key={card.entry.key} {...card} />
        ))}
      </Section>
      <Section title={t('Your rule sets')}>
        {sets.map((card) => (
          <Own key={card.entry.key} {...card} />
        ))}
      </Section>
      <Section title={t('Kept, but unreadable')}>
        {shelf.unreadable.map(({ key, name, problem, text }) => (
          <Faulty key={key} entry={key} title={name} text={problem} contents={text} />
        ))}
      </Section>
      {!isSearch && <ShelfTools games={games} game={only || (games[0]?.id ?? '')} />}
      <Section title={t('Gallery')}>
        {gallery.map((card) => (
          <Example key={card.remix} {...card} />
        ))}
      </Section>
      <Section title={t('Built-in rules to remix')}>
        {ours.map((card) => (
          <Example key={card.remix} {...card} />
        ))}
      </Section>
    </Page>
  );
}

function Section({ title, children }: { title: string; children: readonly ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <Stack role="region" aria-label={title}>
        <h2>{title}</h2>
        <ul className={styles.cards}>{children}</ul>
      </Stack>
    )
  );
}

function ShelfTools({ games, game }: { games: readonly GameDefinition[]; game: string }): ReactElement {
  const shelf = useShelf();
  const isEmpty = [shelf.rules, shelf.sets, shelf.unreadable].flat().length === 0;
  const open = async (file: File): Promise<void> => {
    const { files, warnings } = readForShelf(await readFile(file, SHELF_LIMITS), games);
    const added = keepAll(files);
    const told =
      added > 0
        ? t('Added {added, plural, one {# item} other {# items}} to your shelf.', { added })
        : t('Your shelf has all of that already.');
    toast([told, ...warnings].join(' '));
  };
  return (
    <Stack>
      <Row>
        <Button size="small" icon="plus" onClick={() => navigate(editSetRoute(game, newKey()))}>
          {t('New rule set')}
        </Button>
        <FileButton
          size="small"
          icon="upload"
          onFile={(file) => void open(file).catch((error: unknown) => report(`${file.name}: ${messageOf(error)}`))}
        >
          {t('Import')}
        </FileButton>
        {!isEmpty && (
          <Button size="small" icon="download" onClick={() => download('overrule.shelf.json', writeShelf(shelf))}>
            {t('Export all')}
          </Button>
        )}
      </Row>
      <small>
        {t('What you make is kept on a shelf in this browser. Export it for a backup, or for another device.')}
      </small>
    </Stack>
  );
}
