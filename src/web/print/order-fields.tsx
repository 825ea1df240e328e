import type { ReactElement } from 'react';
import { ArenaPicture } from '../../art/slagpit/index.ts';
import { ARENAS } from '../../games/slagpit/arenas/index.ts';
import { equal, must } from '../../kernel/index.ts';
import { freshCode, KIT_INFO, PAPER_NAMES, PAPERS, PRINT_LIMITS } from '../../print/request.ts';
import type { KitName } from '../../print/request.ts';
import { caption, language, t } from '../app/language.ts';
import type { Shelved } from '../editor/shelf.ts';
import { Button, Card, Choices, Select, Switch, TextField, when } from '../ui/index.ts';
import type { Order } from './order.ts';
import styles from './print.module.css';

interface FieldsProps {
  kit: KitName;
  order: Order;
  set: (changes: Partial<Order>) => void;
}

const PAPER_ITEMS = PAPER_NAMES.map((value) => ({ value, label: PAPERS[value].title }));

export function PaperFields({ kit, order, set }: FieldsProps): ReactElement {
  return (
    <Card>
      <h2>{t('Printer')}</h2>
      <Choices label={t('Paper')} items={PAPER_ITEMS} value={order.paper} onChange={(paper) => set({ paper })} />
      <Switch label={t('Low ink')} value={order.lowInk} onChange={(lowInk) => set({ lowInk })} />
      <small>{t('Print at 100%, not “fit to page”, and check the ruler in the margin.')}</small>
      {KIT_INFO[kit].heeds.includes('backOffset') && (
        <>
          <div className={styles.pair}>
            <TextField label={t('Move backs right, mm')} value={order.right} onChange={(right) => set({ right })} />
            <TextField label={t('Move backs down, mm')} value={order.down} onChange={(down) => set({ down })} />
          </div>
          <small>
            {t(
              'Print on both sides, turning on the long edge. Try one sheet, and hold it to the light with its back towards you.',
            )}
          </small>
        </>
      )}
    </Card>
  );
}

/** What goes into the kit, but for its house rules. */
export function ContentFields({ kit, order, set, shelf }: FieldsProps & { shelf: readonly Shelved[] }): ReactElement {
  const { heeds } = KIT_INFO[kit];
  return (
    <>
      {heeds.includes('arena') && <ArenaField order={order} set={set} shelf={shelf} />}
      {heeds.includes('square') && (
        <TextField
          label={t('Square size, mm')}
          inputMode="decimal"
          value={order.square}
          onChange={(square) => set({ square })}
        />
      )}
      {heeds.includes('names') && (
        <TextField
          label={t('Players’ names, with commas between')}
          placeholder={t('Optional')}
          value={order.names}
          onChange={(names) => set({ names })}
        />
      )}
      {heeds.includes('code') && (
        <>
          <div className={styles.pair}>
            <TextField
              label={t('Deck code')}
              maxLength={PRINT_LIMITS.codeLength}
              value={order.code}
              onChange={(code) => set({ code })}
            />
            <Button icon="dice" onClick={() => set({ code: freshCode(language.locale) })}>
              {t('Fresh deck')}
            </Button>
          </div>
          <small>{t('The same code always gives the same cards. The companion checks answers by it.')}</small>
        </>
      )}
    </>
  );
}

function ArenaField({ order, set, shelf }: Omit<FieldsProps, 'kit'> & { shelf: readonly Shelved[] }): ReactElement {
  const known: (Partial<Shelved> & Pick<Shelved, 'arena'>)[] = [
    ...Object.values(ARENAS).map((arena) => ({ arena })),
    ...shelf,
  ];
  const listed = known.find(({ id, arena }) => id === order.origin && equal(arena, order.arena));
  const entries = listed ? known : [{ arena: order.arena }, ...known];
  return (
    <>
      <Select
        label={t('Arena')}
        items={entries.map(({ arena: { name, width, height }, id, changed }, index) => ({
          value: String(index),
          label: `${id ? name : caption(name)}, ${width} × ${height}${changed === undefined ? '' : `, ${when(changed)}`}`,
        }))}
        value={String(listed ? entries.indexOf(listed) : 0)}
        onChange={(index) => {
          const { arena, id } = must(entries[Number(index)]);
          set({ arena, origin: id });
        }}
      />
      <ArenaPicture arena={order.arena} surface="paper" className={styles.arena} />
    </>
  );
}
