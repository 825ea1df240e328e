// What a rule has besides its sentences.
import { useState, type ComponentProps, type ReactElement } from 'react';
import type { Details as Fields } from '../../../workshop/editing/index.ts';
import { RULE_LIMITS } from '../../../workshop/index.ts';
import { rich, t } from '../../app/language.ts';
import { Button, ButtonLink, Icon, messageOf, report, Row, Select, Stack, TextField } from '../../ui/index.ts';
import { setOfRule, setUpRoute } from '../shelf/index.ts';
import styles from './builder.module.css';
import { useStudio } from './studio.ts';
import type { Draft } from './use-draft.ts';

type LiveProps = { draft: Draft; field: 'title' | 'credit' } & Omit<
  ComponentProps<typeof TextField>,
  'value' | 'onChange'
>;

/** Keeps each letter as it is typed. Text that is refused stays on show, with the reason, until the field is left. */
function LiveField({ draft, field, ...rest }: LiveProps): ReactElement {
  const [typed, setTyped] = useState<{ text: string; refusal?: string }>();
  const type = (text: string): void => {
    try {
      draft.edit({ type: 'describe', details: { [field]: text } }, field);
      setTyped({ text });
    } catch (error) {
      setTyped({ text, refusal: messageOf(error) });
    }
  };
  return (
    <>
      <TextField
        {...rest}
        value={typed?.text ?? draft.rule[field]}
        maxLength={RULE_LIMITS.title}
        enterKeyHint="done"
        onChange={type}
        onBlur={() => setTyped(undefined)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      {typed?.text && typed.refusal && <small role="alert">{typed.refusal}</small>}
    </>
  );
}

export function TitleField({ draft }: { draft: Draft }): ReactElement {
  return (
    <div className={styles.title}>
      <LiveField draft={draft} field="title" label={t('Title')} hideLabel onFocus={({ target }) => target.select()} />
      <Icon name="pencil" />
    </div>
  );
}

export function Details({ draft }: { draft: Draft }): ReactElement {
  const { definition, dialect, book } = useStudio();
  const { modes = dialect.modes, needs = [] } = draft.rule;
  const describe = (details: Fields): void => {
    try {
      draft.edit({ type: 'describe', details });
    } catch (error) {
      report(error);
    }
  };
  const flip = (mode: string): void => {
    const next = dialect.modes.filter((each) => modes.includes(each) !== (each === mode));
    if (next.length === 0) report(t('A rule must fit at least one mode.'));
    else describe({ modes: next.length === dialect.modes.length ? undefined : next });
  };
  const others = definition.rules.filter(({ id }) => !needs.includes(id));
  const credit = <LiveField draft={draft} field="credit" label={t('Who thought of it')} />;
  if (book) return credit;

  return (
    <details className={styles.details}>
      <summary>{t('Credit, modes and other rules')}</summary>
      <Stack>
        {credit}
        <fieldset>
          <legend>{t('Modes that it fits')}</legend>
          <Row>
            {definition.modes.map(({ id, title }) => (
              <Button
                key={id}
                icon={modes.includes(id) ? 'check' : 'close'}
                aria-pressed={modes.includes(id)}
                onClick={() => flip(id)}
              >
                {title}
              </Button>
            ))}
          </Row>
        </fieldset>
        <Select
          label={t('Rules that it turns on with it')}
          value=""
          items={[
            { value: '', label: t('Add a rule…') },
            ...others.map(({ id, title }) => ({ value: id, label: title })),
          ]}
          onChange={(id) => describe({ needs: [...needs, id] })}
        />
        <Row>
          {needs.map((id) => (
            <Button key={id} icon="close" onClick={() => describe({ needs: needs.filter((each) => each !== id) })}>
              {rich('<unseen>Remove </unseen>{title}', {
                title: definition.rules.find((rule) => rule.id === id)?.title ?? id,
              })}
            </Button>
          ))}
        </Row>
        <ButtonLink icon="sliders" to={setUpRoute(setOfRule(draft.rule))}>
          {t('Set up a game with it')}
        </ButtonLink>
      </Stack>
    </details>
  );
}
