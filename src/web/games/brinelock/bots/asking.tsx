import { createContext, use, useState, type ReactElement, type ReactNode } from 'react';
import type { CrewView, Favour } from '../../../../games/brinelock/types.ts';
import { equal, type Seat } from '../../../../kernel/index.ts';
import { t } from '../../../app/language.ts';
import { ClientContext, useBotsHeld } from '../../../play/hold.ts';
import { Button, Dialog, report } from '../../../ui/index.ts';
import { nameOf } from '../../words.ts';
import type { SeatView } from '../types.ts';
import styles from './bots.module.css';

/** Opens the dialog for a bot. There is none where nothing can be sent, as in a replay. */
const OpenContext = createContext<((bot: Seat) => void) | undefined>(undefined);

/** Lets the board within ask favours of bots. The dialog is kept here, so that it outlasts the turns of others. */
export function Asking({ view, children }: { view: SeatView; children: ReactNode }): ReactElement {
  const client = use(ClientContext);
  const { viewer } = view;
  const [open, setOpen] = useState<{ viewer: SeatView['viewer']; bot: Seat }>();
  const bot = open?.viewer === viewer ? view.world.crew[open.bot] : undefined;
  const close = (): void => setOpen(undefined);

  function ask(favour: Favour): void {
    if (bot && typeof viewer === 'number')
      client?.submit({ type: 'favour', seat: viewer, bot: bot.seat, favour }).catch(report);
    if (favour.type !== 'show') close();
  }

  return (
    <OpenContext value={client && ((seat) => setOpen({ viewer, bot: seat }))}>
      {children}
      {bot?.plan && <FavourDialog view={view} bot={bot} onAsk={ask} onClose={close} />}
    </OpenContext>
  );
}

export function AskButton({ view, bot }: { view: SeatView; bot: CrewView }): ReactNode {
  const open = use(OpenContext);
  if (!open || !bot.favours?.length) return null;
  const label = t('Ask {name}', { name: nameOf(view, bot.seat) });
  return (
    <Button size="small" aria-label={label} onClick={() => open(bot.seat)}>
      {t('Ask')}
    </Button>
  );
}

export function labelOf({ world }: SeatView, bot: CrewView, favour: Favour): string | undefined {
  switch (favour.type) {
    case 'winch':
      return t('Free the winch');
    case 'leave':
      return t('Leave by the bell');
    case 'pursue':
      return world.objectives.find(({ id }) => id === favour.objective)?.title;
    case 'give':
      return bot.items.find(({ id }) => id === favour.item)?.title;
    case 'go':
      return world.rooms[favour.room]?.name;
    case 'show':
      return t('Show me what you carry');
    case 'never-mind':
      return t('Decide for yourself');
  }
}

interface FavourDialogProps {
  view: SeatView;
  bot: CrewView;
  onAsk: (favour: Favour) => void;
  onClose: () => void;
}

function FavourDialog({ view, bot, onAsk, onClose }: FavourDialogProps): ReactElement {
  useBotsHeld(true);
  const { favours = [], plan } = bot;
  const ofTypes = (...types: Favour['type'][]): Favour[] => favours.filter(({ type }) => types.includes(type));
  const roomOf = (favour: Favour): number => (favour.type === 'go' ? favour.room : 0);
  const groups = [
    { title: t('Take a job'), favours: ofTypes('winch', 'pursue', 'leave', 'never-mind') },
    { title: t('Bring me an item'), favours: ofTypes('give', 'show') },
    { title: t('Go to a room, and stay for the round'), favours: ofTypes('go').sort((a, b) => roomOf(a) - roomOf(b)) },
  ].filter((group) => group.favours.length > 0);
  return (
    <Dialog title={t('Ask {name}', { name: nameOf(view, bot.seat) })} onClose={onClose}>
      <p aria-live="polite">{plan?.text}</p>
      {groups.map((group) => (
        <fieldset key={group.title} className={styles.favours} data-type={group.favours[0]?.type}>
          <legend>{group.title}</legend>
          {group.favours.map((favour) => (
            <Button
              key={JSON.stringify(favour)}
              size="small"
              aria-pressed={equal(favour, plan?.task)}
              onClick={() => onAsk(favour)}
            >
              {labelOf(view, bot, favour)}
            </Button>
          ))}
        </fieldset>
      ))}
      {view.world.objectives.length === 0 && (
        <p>{t('A rival helps only with the winch. For an item, offer a trade.')}</p>
      )}
    </Dialog>
  );
}
