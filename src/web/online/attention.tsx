import { useEffect, type ReactElement } from 'react';
import { t } from '../app/language.ts';
import { report, Switch, toast, useTabAlert } from '../ui/index.ts';
import { canNotify, mayNotify, notify } from './notification.ts';
import { useProfile } from './profile.ts';

/** Says "Your turn" in the tab's title while `where` is given, and once in a notification if the page is hidden. */
export function useAttention(where: string | undefined): void {
  useEffect(() => {
    if (where === undefined) return;
    useTabAlert.setState(t('Your turn'));
    const shown =
      document.hidden && useProfile.getState().notify && mayNotify() ? notify(where).catch(report) : undefined;
    return () => {
      useTabAlert.setState('');
      void shown?.then((takeDown) => takeDown?.());
    };
  }, [where]);
}

export function NotifySwitch(): ReactElement | null {
  const { notify: wanted } = useProfile();
  if (!canNotify()) return null;
  const change = async (on: boolean): Promise<void> => {
    const allowed = on && (await Notification.requestPermission()) === 'granted';
    if (on && !allowed) toast(t('This browser blocks notifications from this site. Its settings can allow them.'));
    useProfile.setState({ notify: allowed });
  };
  return (
    <Switch
      label={t('Notify me of my turn')}
      value={wanted && mayNotify()}
      onChange={(on) => void change(on).catch(report)}
    >
      {t('It works while this page is open in the background.')}
    </Switch>
  );
}
