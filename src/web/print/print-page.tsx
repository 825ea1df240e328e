import { useCallback, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import * as z from 'zod/mini';
import { ANY_MODE, BASE, describeNumbers, findName, readNumbers, type GameDefinition } from '../../kernel/index.ts';
import { BOXES, KIT_INFO, KITS } from '../../print/request.ts';
import type { KitName } from '../../print/request.ts';
import { inWords, language, t } from '../app/language.ts';
import { useHashSearch } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { useShelf } from '../editor/shelf.ts';
import { loadWordedGames } from '../games/load.ts';
import { RulePicker } from '../rules/rule-picker.tsx';
import { StartBar } from '../setup/start-bar.tsx';
import {
  Button,
  Card,
  Choices,
  download,
  Failure,
  Loading,
  messageOf,
  Notice,
  Page,
  TextField,
  useLoaded,
} from '../ui/index.ts';
import { makePdf } from './make-pdf.ts';
import { ContentFields, PaperFields } from './order-fields.tsx';
import { choiceIn, gameOf, orderOf, orderSchema, requestOf, type Order } from './order.ts';
import styles from './print.module.css';

const kitItems = () =>
  KITS.map((value) => ({ value, label: inWords(KIT_INFO[value].title), text: inWords(KIT_INFO[value].text) }));

interface Opening {
  games: readonly GameDefinition[];
  kit: KitName;
  order: Order;
}

export function PrintPage(): ReactElement {
  const { kit: name = KITS[0] } = useParams<{ kit?: string }>();
  const query = useHashSearch();
  const { value, error } = useLoaded(
    useCallback(async (): Promise<Opening> => {
      const kit = findName('kit', name, KITS);
      const games = await loadWordedGames();
      return { games, kit, order: orderOf(games, kit, new URLSearchParams(query)) };
    }, [name, query]),
  );
  if (error) return <Failure error={error} />;
  return value ? <PrintForm key={`${name}?${query}`} {...value} /> : <Loading />;
}

type Progress = 'making' | { readonly tone: 'info' | 'error'; readonly text: string };

function PrintForm({ games, ...opening }: Opening): ReactElement {
  const [kit, setKit] = useScreenState('kit', z.enum(KITS), opening.kit);
  const [kept, setOrder] = useScreenState('order', orderSchema(games), opening.order);
  const shelf = useShelf();
  const order = { ...kept, arena: shelf.find(({ id }) => id === kept.origin)?.arena ?? kept.arena };
  const [progress, setProgress] = useState<Progress>();
  const set = (changes: Partial<Order>): void => {
    setOrder({ ...order, ...changes });
    if (progress !== 'making') setProgress(undefined);
  };
  const game = gameOf(games, kit, order);
  const choice = choiceIn(order, game.id);
  const numbers = describeNumbers(game.numbers, readNumbers(game.numbers, choice.options[BASE]), language);

  async function make(): Promise<void> {
    // Even an untouched form is worth keeping now: its deck code was dealt at random.
    setOrder(order);
    setProgress('making');
    try {
      const { pdf, pages, warnings } = await makePdf(requestOf(game, kit, order));
      const file = `overrule-${kit}.pdf`;
      download(file, pdf, 'application/pdf');
      const text = [t('{file} has {pages, plural, one {# page} other {# pages}}.', { file, pages }), ...warnings].join(
        ' ',
      );
      setProgress({ tone: warnings.length > 0 ? 'error' : 'info', text });
    } catch (error) {
      setProgress({ tone: 'error', text: messageOf(error) });
    }
  }

  return (
    <Page
      title={t('Print and play')}
      lead={t('Pieces for a real table, as a PDF made on this device.')}
      theme={game.id}
    >
      <Choices label={t('Kit')} hideLabel items={kitItems()} value={kit} onChange={setKit} />
      <div className={styles.cards}>
        <Card>
          <h2>{inWords(KIT_INFO[kit].title)}</h2>
          {KIT_INFO[kit].game === undefined && (
            <Choices
              label={t('Game')}
              items={games.map(({ id, title }) => ({ value: id, label: title }))}
              value={game.id}
              onChange={(game) => set({ game })}
            />
          )}
          {kit === 'player-aid' && (
            <TextField
              label={t('Your game’s name, for the heading')}
              placeholder={BOXES[game.id]}
              maxLength={60}
              value={order.gameName ?? ''}
              onChange={(gameName) => set({ gameName })}
            />
          )}
          <ContentFields kit={kit} order={order} set={set} shelf={shelf} />
        </Card>
        <PaperFields kit={kit} order={order} set={set} />
      </div>
      {KIT_INFO[kit].heeds.includes('rules') && (
        <>
          <h2>{t('House rules to print')}</h2>
          {numbers.length > 0 && (
            <p>{t('The player aid also lists these changed numbers. {numbers}.', { numbers: numbers.join('. ') })}</p>
          )}
          <RulePicker
            key={game.id}
            loadOnly
            game={game}
            mode={ANY_MODE}
            value={choice}
            onChange={(next) => set({ choices: { ...order.choices, [game.id]: next } })}
          />
        </>
      )}
      <StartBar>
        {typeof progress === 'object' && <Notice tone={progress.tone}>{progress.text}</Notice>}
        <Button
          variant="primary"
          size="large"
          icon="printer"
          disabled={progress === 'making'}
          onClick={() => void make()}
        >
          {progress === 'making' ? t('Making the PDF…') : t('Make the PDF')}
        </Button>
      </StartBar>
    </Page>
  );
}
