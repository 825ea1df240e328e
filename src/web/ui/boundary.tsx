import { Component, type ReactElement, type ReactNode } from 'react';
import { phrase } from '../app/phrases.ts';
import { Button, ButtonLink } from './button.tsx';
import { Notice, Row } from './layout.tsx';
import { messageOf } from './message-of.ts';
import { Page } from './page.tsx';

interface BoundaryProps {
  /** The children are tried again when this changes. */
  resetOn: unknown;
  fallback: (error: unknown) => ReactNode;
  children: ReactNode;
}

interface BoundaryState {
  failure?: { error: unknown };
  resetOn?: unknown;
}

/** Keeps an error in drawing its children from taking down the rest of the page. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: { error } };
  }

  static getDerivedStateFromProps({ resetOn }: BoundaryProps, state: BoundaryState): BoundaryState | null {
    return resetOn === state.resetOn ? null : { resetOn, failure: undefined };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? this.props.fallback(failure.error) : this.props.children;
  }
}

/** A whole page that says why another could not be shown. `children` are further ways out. */
export function Failure({ error, children }: { error: unknown; children?: ReactNode }): ReactElement {
  return (
    <Page title={phrase('This page cannot be shown')} width="narrow">
      <Notice tone="error">{messageOf(error)}</Notice>
      <Row>
        {children}
        <Button onClick={() => location.reload()}>{phrase('Reload the page')}</Button>
        <ButtonLink to="/">{phrase('Front page')}</ButtonLink>
      </Row>
    </Page>
  );
}
