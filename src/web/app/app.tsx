import { Suspense, useLayoutEffect, type ReactElement } from 'react';
import { Route, Router, Switch } from 'wouter';
import { Boundary, ButtonLink, Failure, Loading, Page, Toasts } from '../ui/index.ts';
import { useHashLocation } from './location.ts';
import { phrase, usePhrases } from './phrases.ts';
import { ROUTES } from './routes.ts';

export function App(): ReactElement {
  const [path] = useHashLocation();
  useLayoutEffect(() => void scrollTo(0, 0), [path]);
  const code = usePhrases((phrases) => phrases.code);
  useLayoutEffect(() => void (document.documentElement.lang = code), [code]);
  return (
    <Router key={code} hook={useHashLocation} hrefs={(href) => `#${href}`}>
      <Boundary resetOn={path} fallback={(error) => <Failure error={error} />}>
        <Suspense fallback={<Loading />}>
          <Switch>
            {ROUTES.map(({ path, page }) => (
              <Route key={path} path={path} component={page} />
            ))}
            <Route>
              <Page
                title={phrase('No such page')}
                lead={phrase('The link may be cut short, or from another version of Overrule.')}
              >
                <ButtonLink to="/">{phrase('Go to the front page')}</ButtonLink>
              </Page>
            </Route>
          </Switch>
        </Suspense>
      </Boundary>
      <Toasts />
    </Router>
  );
}
