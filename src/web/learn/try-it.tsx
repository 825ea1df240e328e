import type { ReactNode } from 'react';
import type { RuleInfo } from '../../kernel/index.ts';
import { rich } from '../app/language.ts';
import { ButtonLink } from '../ui/index.ts';
import { sceneRoute } from './library.ts';

/** The link to a rule's scene, if it has one. */
export function TryIt({ rule }: { rule: RuleInfo }): ReactNode {
  const route = sceneRoute(rule);
  return (
    route && (
      <ButtonLink size="small" icon="play" to={route}>
        {rich('Try it<unseen>: {title}</unseen>', { title: rule.title })}
      </ButtonLink>
    )
  );
}
