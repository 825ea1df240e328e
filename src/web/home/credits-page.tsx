import type { ReactElement, ReactNode } from 'react';
import wordListNotice from '../../puzzles/words/en-copyright.txt?url';
import { rich, t } from '../app/language.ts';
import { loadWordedGames } from '../games/load.ts';
import { Card, Page, translationsNote, useLoaded } from '../ui/index.ts';

const linkTo = (href: string) => (words: ReactNode) => <a href={href}>{words}</a>;

export function CreditsPage(): ReactElement {
  const { value: games = [] } = useLoaded(loadWordedGames);
  return (
    <Page
      title={t('Credits and licences')}
      lead={t(
        'Overrule is unofficial, and holds nothing from any commercial game. Its own code, games and art are under the MIT licence.',
      )}
      width="narrow"
    >
      {games.map(({ id, title, rules }) => (
        <Card key={id}>
          <h2>{t('The house rules of {title}', { title })}</h2>
          {[...new Set(rules.map(({ credit }) => credit))].map((credit) => (
            <p key={credit}>
              <b>{credit}</b>
              <br />
              <small>{rules.flatMap((rule) => (rule.credit === credit ? [rule.title] : [])).join(', ')}</small>
            </p>
          ))}
        </Card>
      ))}
      <Card>
        <h2>{t('Icons, type and words')}</h2>
        <p>
          {rich(
            'Icons on cards and pieces are by the artists of <site>game-icons.net</site>, recoloured, under <licence>CC BY 3.0</licence>.',
            {
              site: linkTo('https://game-icons.net/'),
              licence: linkTo('https://creativecommons.org/licenses/by/3.0/'),
            },
          )}
        </p>
        <p>
          {t(
            'The typefaces are Barlow, by the Barlow Project Authors, and IBM Plex Mono, by IBM, under the SIL Open Font License 1.1.',
          )}
        </p>
        <p>
          {rich(
            'The English words of the deep-hack puzzles come from SCOWL, by Kevin Atkinson and others: see its <link>copyright notice</link>.',
            { link: linkTo(wordListNotice) },
          )}
        </p>
        <p>
          {rich(
            'Those of the other languages were counted by zxcvbn-ts in Wikipedia and in OpenSubtitles, by way of <link>OPUS</link>, under the Open Data Commons Attribution License.',
            { link: linkTo('https://opus.nlpl.eu/') },
          )}
        </p>
        <p>
          {rich('The app is built on open-source packages: see <link>their licences</link>.', {
            link: linkTo('licences.txt'),
          })}
        </p>
        <p>{translationsNote()}</p>
      </Card>
    </Page>
  );
}
