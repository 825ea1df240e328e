import { useMemo, type ReactElement, type ReactNode } from 'react';
import { MAX_CODE, writeRuleSet, type RuleSetFile } from '../../../kernel/index.ts';
import type { DataRule } from '../../../workshop/language/terms.ts';
import { writeRuleFile } from '../../../workshop/workshop.ts';
import { t } from '../../app/language.ts';
import { ShareLink } from '../../online/share-link.tsx';
import { Button, Dialog, download, Notice } from '../../ui/index.ts';
import { setOfRule, sharedRoute } from './links.ts';

export function ShareRule({ rule, onClose }: { rule: DataRule; onClose: () => void }): ReactElement {
  const route = useMemo(() => sharedRoute(setOfRule(rule)), [rule]);
  const save = (): void => download(`${rule.id}.rule.json`, writeRuleFile(rule));
  return (
    <ShareDialog
      title={t('Share {title}', { title: rule.title })}
      label={t('Link to this rule')}
      {...{ route, save, onClose }}
    />
  );
}

/** A name as the start of a file's, if it has any letters. */
export const stemOf = (name: string): string | undefined =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-');

interface ShareSetProps {
  set: RuleSetFile;
  /** Where the link leads, if not to the page that shows a friend the rules. */
  route?: string;
  onClose: () => void;
  /** Further buttons. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function ShareSet({ set, route = sharedRoute(set), ...rest }: ShareSetProps): ReactElement {
  const stem = stemOf(set.name ?? '') ?? set.game;
  const save = (): void => download(`${stem}.rules.json`, writeRuleSet(set));
  return <ShareDialog title={t('Share these rules')} label={t('Link to these rules')} {...{ route, save }} {...rest} />;
}

interface ShareDialogProps extends Pick<ShareSetProps, 'onClose' | 'actions' | 'children'> {
  title: string;
  label: string;
  /** Absent, if what is shared is too long for any. */
  route: string | undefined;
  save: () => void;
}

export function ShareDialog({ title, label, route, save, onClose, actions, children }: ShareDialogProps): ReactElement {
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button icon="download" onClick={save}>
            {t('Save as a file')}
          </Button>
          {actions}
        </>
      }
    >
      {children}
      {route && route.length <= MAX_CODE ? (
        <ShareLink label={label} route={route}>
          <small>
            {t('The link holds everything, so it is all that a friend needs. Later edits do not change it.')}
          </small>
        </ShareLink>
      ) : (
        <Notice>{t('This is too long for a link. Send its file.')}</Notice>
      )}
    </Dialog>
  );
}
