import { useCallback, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { capitalised, must, type GameDefinition, type SetupRequest } from '../../kernel/index.ts';
import { labelOf } from '../../lab/labels.ts';
import { probeFor } from '../../lab/probes/index.ts';
import { readAim, type AskedAim } from '../../lab/tuning/aim.ts';
import { knobsOf, MOST_KNOBS, ownerOf, withOwners, type Knob } from '../../lab/tuning/knobs.ts';
import { inWords, t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import {
  Button,
  Form,
  IconButton,
  Loading,
  messageOf,
  Notice,
  NumberField,
  Row,
  Select,
  Stack,
  useLoaded,
} from '../ui/index.ts';
import { Answer } from './answer.tsx';
import styles from './lab.module.css';
import type { AnswerProps } from './question.ts';

interface FindNumberProps extends Pick<AnswerProps, 'definition' | 'onApply'> {
  /** It must keep its identity. */
  request: SetupRequest;
  /** The rule whose option is offered first. It is turned on. */
  rule?: string;
}

const MOST_AIMED_AT = 999;

const formSchema = z.object({
  spans: z.array(z.object({ name: z.string(), from: z.int(), to: z.int() })),
  metric: z.string(),
  value: z.union([z.int(), z.literal('even')]),
  isAsked: z.boolean(),
});
type Span = z.infer<typeof formSchema>['spans'][number];

/** From half of its value to half as much again. */
function spanOf({ name, min, max, now }: Knob): Span {
  const reach = Math.max(2, Math.ceil(Math.abs(now) / 2));
  return { name, from: Math.max(min, now - reach), to: Math.min(max, now + reach) };
}

async function choicesFor(
  definition: GameDefinition,
  asked: SetupRequest,
  rule: string | undefined,
): Promise<Pick<TuningFormProps, 'request' | 'knobs' | 'aims'>> {
  const request = withOwners(definition, asked, rule ? [rule] : []);
  const aims = (await probeFor(definition.id))?.aims(request.mode) ?? ['rounds=8'];
  return { request, knobs: knobsOf(definition, request), aims: aims.map(readAim) };
}

/** Asks which numbers to vary and what to aim at, and then searches. */
export function FindNumber(props: FindNumberProps): ReactElement {
  const { definition, request, rule } = props;
  const { value, error } = useLoaded(
    useCallback(() => choicesFor(definition, request, rule), [definition, request, rule]),
  );
  if (error) return <Notice tone="error">{messageOf(error)}</Notice>;
  return value ? <TuningForm {...props} {...value} /> : <Loading />;
}

interface TuningFormProps extends FindNumberProps {
  knobs: readonly Knob[];
  aims: readonly AskedAim[];
}

function TuningForm({ definition, request, rule, knobs, aims, onApply }: TuningFormProps): ReactElement {
  const offered = knobs.toSorted((a, b) => Number(ownerOf(b.name) === rule) - Number(ownerOf(a.name) === rule));
  const [kept, setForm] = useScreenState(`tuning:${definition.id}:${rule}`, z.optional(formSchema), undefined);
  const isKnown = ({ name }: Span): boolean => knobs.some((knob) => knob.name === name);
  const form =
    kept?.spans.every(isKnown) && aims.some(({ metric }) => metric === kept.metric)
      ? kept
      : { spans: [spanOf(must(offered[0]))], ...must(aims[0]), isAsked: false };
  const { spans, metric, value } = form;
  const { isPercent } = must(aims.find((each) => each.metric === metric));
  const unused = (but?: Span): Knob[] =>
    offered.filter(({ name }) => !spans.some((span) => span !== but && span.name === name));
  const [spare] = unused();

  if (form.isAsked) {
    const vary = spans.map(({ name, from, to }) => `${name}=${from}..${to}`);
    const aim = `${metric}=${value}${isPercent ? '%' : ''}`;
    const apply: AnswerProps['onApply'] = (options) => {
      setForm({ ...form, isAsked: false });
      onApply?.(options);
    };
    return (
      <>
        <Row>
          <Button size="small" variant="quiet" icon="back" onClick={() => setForm({ ...form, isAsked: false })}>
            {t('Change the search')}
          </Button>
        </Row>
        <Answer definition={definition} question={{ kind: 'tuning', request, vary, aim }} onApply={onApply && apply} />
      </>
    );
  }
  return (
    <Form onSubmit={() => setForm({ ...form, isAsked: true })}>
      <Stack>
        {spans.map((span, index) => (
          <SpanFields
            key={index}
            span={span}
            knobs={unused(span)}
            onChange={(next) => setForm({ ...form, spans: spans.with(index, next) })}
            onRemove={spans.length > 1 ? () => setForm({ ...form, spans: spans.toSpliced(index, 1) }) : undefined}
          />
        ))}
        {spare && spans.length < MOST_KNOBS && (
          <Row>
            <Button size="small" icon="plus" onClick={() => setForm({ ...form, spans: [...spans, spanOf(spare)] })}>
              {t('Vary another number')}
            </Button>
          </Row>
        )}
        <Row className={styles.fields}>
          <Select
            label={t('Aim at')}
            items={aims.map((each) => ({ value: each.metric, label: aimLabel(each) }))}
            value={metric}
            onChange={(next) => setForm({ ...form, ...aims.find((each) => each.metric === next) })}
          />
          {value !== 'even' && (
            <NumberField
              label={isPercent ? t('% of games') : t('In a game')}
              value={value}
              min={0}
              max={isPercent ? 100 : MOST_AIMED_AT}
              onChange={(next) => setForm({ ...form, value: next })}
            />
          )}
          <Button type="submit" variant="primary" icon="search">
            {t('Start the search')}
          </Button>
        </Row>
      </Stack>
    </Form>
  );
}

const aimLabel = ({ metric, value }: AskedAim): string =>
  value === 'even'
    ? t('{metric, select, seats {Even seats} teams {Even teams} frames {Even frames} other {Even roles}}', { metric })
    : inWords(capitalised(labelOf(metric)));

interface SpanFieldsProps {
  span: Span;
  knobs: readonly Knob[];
  onChange: (span: Span) => void;
  onRemove: (() => void) | undefined;
}

function SpanFields({ span, onChange, onRemove, ...props }: SpanFieldsProps): ReactElement {
  const knobs = props.knobs.map((knob) => ({ ...knob, title: inWords(knob.title), group: inWords(knob.group) }));
  const { title, group, min, max, now } = must(knobs.find(({ name }) => name === span.name));
  const pick = (isMeant: (knob: Knob) => boolean): void => onChange(spanOf(must(knobs.find(isMeant))));
  return (
    <Row className={styles.fields} role="group" aria-label={title}>
      <Select
        label={t('Rule, or part of the game')}
        items={[...new Set(knobs.map((knob) => knob.group))].map((each) => ({ value: each, label: each }))}
        value={group}
        onChange={(next) => pick((knob) => knob.group === next)}
      />
      <Select
        label={t('Number (now {now})', { now })}
        items={knobs.flatMap((knob) => (knob.group === group ? { value: knob.name, label: knob.title } : []))}
        value={span.name}
        onChange={(next) => pick((knob) => knob.name === next)}
      />
      <NumberField
        label={t('From')}
        {...{ min, max }}
        value={span.from}
        onChange={(from) => onChange({ ...span, from })}
      />
      <NumberField label={t('To')} {...{ min, max }} value={span.to} onChange={(to) => onChange({ ...span, to })} />
      {onRemove && <IconButton icon="trash" label={t('Do not vary: {title}', { title })} onClick={onRemove} />}
    </Row>
  );
}
