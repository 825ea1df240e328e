import { useEffect, useState, type ReactElement } from 'react';
import type { RoomState } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { report, Switch, toast, useTabAlert } from '../ui/index.ts';
import { canNotify, mayNotify, notify, takeDown } from './notification.ts';
import { useProfile } from './profile.ts';
import { canPush, findSubscription, pushFrom, startPushing, stopPushing } from './push.ts';
import { api } from './server.ts';
import { useVisible } from './use-visible.ts';

/** Says "Your turn" in the tab's title while a room's code is given, and once in a notification if the page is hidden. */
export function useAttention(code: string | undefined): void {
  useEffect(() => {
    if (code === undefined) return;
    useTabAlert.setState(t('Your turn'));
    const shown =
      document.hidden && useProfile.getState().notify && mayNotify() ? notify(code).catch(report) : undefined;
    return () => {
      useTabAlert.setState('');
      void shown?.then((close) => close?.());
    };
  }, [code]);
}

/** At worst a notification comes that was not needed, or the room is told on the next visit. */
const ignore = (): void => undefined;

/** Has a room send push messages to this browser, but not about what is on its screen. */
export function usePushes(code: string, { token, me, called }: RoomState): void {
  const own = me && token;
  const isVisible = useVisible();
  useEffect(() => {
    if (own) pushFrom({ code, token: own }).catch(ignore);
  }, [code, own]);
  useEffect(() => {
    if (own && called && isVisible) api.command({ code, token: own }, { type: 'seen' }).catch(ignore);
  }, [code, own, called, isVisible]);
  useEffect(() => {
    if (isVisible && canPush()) takeDown(code).catch(ignore);
  }, [code, isVisible]);
}

export function NotifySwitch(): ReactElement | null {
  const isOn = useProfile(({ notify: wanted }) => wanted) && mayNotify();
  const [isPushed, setPushed] = useState<boolean>();
  const [isBusy, setBusy] = useState(false);
  useEffect(() => {
    if (!isBusy) findSubscription().then((found) => setPushed(found !== undefined), ignore);
  }, [isBusy]);
  if (!canNotify()) return null;

  const change = async (on: boolean): Promise<void> => {
    const allowed = on && (await Notification.requestPermission()) === 'granted';
    if (on && !allowed) toast(t('This browser blocks notifications from this site. Its settings can allow them.'));
    useProfile.setState({ notify: allowed });
    await (allowed ? startPushing() : stopPushing());
  };
  const isForClosedPages = isOn && !isBusy ? isPushed : canPush();
  return (
    <Switch
      label={t('Notify me of my turn')}
      value={isOn}
      onChange={(on) => {
        if (isBusy) return;
        setBusy(true);
        void change(on)
          .catch(report)
          .finally(() => setBusy(false));
      }}
    >
      {isForClosedPages
        ? t('You also hear of an undo request, a rematch and a clock that is running out, even with this page closed.')
        : t('It works while this page is open in the background.')}
    </Switch>
  );
}
