import { useCallback, useState, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { fitsMode, msg, type GameDefinition, type OptionRequest } from '../../kernel/index.ts';
import type { RuleData, RuleInfo, SetupRequest } from '../../kernel/index.ts';
import { rulesFor } from '../../lab/contrast.ts';
import { suitedTo } from '../../lab/suited.ts';
import { inWords, t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import type { Draft } from '../games/screen.ts';
import { Choices, Loading, messageOf, Notice, useLoaded } from '../ui/index.ts';
import { Answer } from './answer.tsx';
import { FindNumber } from './find-number.tsx';
import styles from './lab.module.css';
import { Notes } from './parts.tsx';
import { labRequest, SEED, type AnswerProps } from './question.ts';
import { TwoValues } from './two-values.tsx';

export interface RuleStudyProps extends Pick<AnswerProps, 'onApply'> {
  definition: GameDefinition;
  rule: Pick<RuleInfo, 'id' | 'title' | 'modes' | 'data'>;
  /** The set-up to measure it in. Without one it is measured alone, with `options`. */
  draft?: Draft;
  options?: OptionRequest;
}

/** A draft's rules and options, with quick bots in every seat. The rule that is studied keeps its options even if it is off. */
function requestFor({ definition, draft, rule, options }: RuleStudyProps, mode?: string): SetupRequest {
  const own = rule.data && [rule.data];
  if (!draft) return { seed: SEED, mode, rules: 'none', own, options };
  const request = labRequest(definition, { ...draft, mode: mode ?? draft.mode }, 'heuristic');
  const others = (request.own as RuleData[] | undefined)?.filter(({ id }) => id !== rule.id) ?? [];
  const set = draft.options[rule.id];
  return {
    ...request,
    own: [...others, ...(own ?? [])],
    options: { ...request.options, ...(set && { [rule.id]: set }) },
  };
}

/** The same rules and options, in a mode and on a map where the rule can come up, with that mode's usual seats. */
async function requestElsewhere(props: RuleStudyProps): Promise<SetupRequest> {
  const { definition, rule } = props;
  const { mode, settings } = await suitedTo(definition, { seed: SEED, own: rule.data && [rule.data] }, rule.id);
  const request = requestFor(props, mode);
  return { ...request, seats: undefined, settings: { ...request.settings, map: undefined, ...settings } };
}

const WAYS = [
  { value: 'rule', label: msg('Off and on') },
  { value: 'values', label: msg('Two values') },
  { value: 'tuning', label: msg('Find the number') },
] as const;

/** What the lab can say of one rule: what it changes, and what its options should be. */
export function RuleStudy({ onApply, ...given }: RuleStudyProps): ReactElement {
  // Nothing can be changed behind the dialog, and a page that redraws must not start the games again.
  const [props] = useState(given);
  const { definition, draft, rule } = props;
  const [isElsewhere, setElsewhere] = useState(!draft || !fitsMode(rule, draft.mode));
  const [picked, setWay] = useScreenState(`way:${definition.id}:${rule.id}`, z.string(), 'rule');
  const { value, error } = useLoaded(
    useCallback(async () => {
      const request = isElsewhere ? await requestElsewhere(props) : requestFor(props);
      return { request, whole: rulesFor(props.definition, request).find(({ id }) => id === props.rule.id) };
    }, [props, isElsewhere]),
  );
  if (error) return <Notice tone="error">{messageOf(error)}</Notice>;
  if (!value) return <Loading />;

  const { request, whole } = value;
  const kinds = Object.values(whole?.options ?? {}).map(({ kind }) => kind);
  const ways = WAYS.slice(0, kinds.includes('integer') ? 3 : kinds.length > 0 ? 2 : 1);
  const way = ways.find((each) => each.value === picked)?.value ?? 'rule';
  const common = { definition, request, onApply };
  return (
    <>
      {ways.length > 1 && (
        <div className={styles.ways}>
          <Choices
            label={t('What to measure')}
            hideLabel
            items={ways.map((each) => ({ ...each, label: inWords(each.label) }))}
            value={way}
            onChange={setWay}
          />
        </div>
      )}
      {way === 'rule' && (
        <Answer
          definition={definition}
          question={{ kind: 'rule', request, rule: rule.id }}
          onElsewhere={isElsewhere ? undefined : () => setElsewhere(true)}
        />
      )}
      {way === 'values' && whole && <TwoValues {...common} rule={whole} />}
      {way === 'tuning' && <FindNumber {...common} rule={rule.id} />}
      <Notes
        lines={[
          draft
            ? t('Your other rules and options are as you set them.')
            : t('Only the rules that it needs are on with it.'),
        ]}
      />
    </>
  );
}
