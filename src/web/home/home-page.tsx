import { createElement, type ReactElement, type ReactNode } from 'react';
import { phrase } from '../app/phrases.ts';
import { ROUTES } from '../app/routes.ts';
import { GAMES, type GameCard } from '../games/index.ts';
import { ButtonLink, Header, Icon, LanguageButton, Row, Tag, useMedia, usePageIdentity } from '../ui/index.ts';
import styles from './home.module.css';
import { SavedGames } from './saved-games.tsx';

export function HomePage(): ReactElement {
  usePageIdentity('');
  // On a phone a second link would push the app's name out of the header.
  const hasRoom = useMedia('(width >= 640px)');
  return (
    <>
      <Header tail={<LanguageButton />}>
        {hasRoom && (
          <ButtonLink variant="quiet" icon="pencil" to="/workshop">
            {phrase('Workshop')}
          </ButtonLink>
        )}
        <ButtonLink variant="quiet" icon="book" to="/rules">
          {phrase('Rules')}
        </ButtonLink>
      </Header>
      <main className={styles.home}>
        <div className={styles.hero}>
          <h1>{marked(phrase('Every house rule is a <em>switch</em>'))}</h1>
          <p>{phrase('Make your own with no code, or flip ours. Play at once, or take them to a real table.')}</p>
        </div>
        <ButtonLink className={styles.table} icon="people" to="/companion">
          {phrase('At a real table, with any game')}
        </ButtonLink>
        <Maker />
        <SavedGames>
          <div className={styles.games}>
            {GAMES.map((game) => (
              <Game key={game.id} {...game} />
            ))}
          </div>
          <nav className={styles.features} aria-label={phrase('More to do')}>
            {ROUTES.flatMap(({ path, card }) => (card ? [{ to: path, ...card() }] : [])).map(
              ({ to, icon, title, text }) => (
                <a key={to} href={`#${to}`}>
                  <Icon name={icon} size={26} />
                  <b>{title}</b>
                  <small>{text}</small>
                </a>
              ),
            )}
          </nav>
        </SavedGames>
      </main>
      <footer className={styles.footer}>
        {phrase('Overrule is free, unofficial, and holds nothing from any commercial game.')}{' '}
        <a href="#/credits">{phrase('Credits and licences')}</a>
      </footer>
    </>
  );
}

/** What `rich` does, for the few tags here, with no message library. */
function marked(words: string): ReactNode {
  return words.split(/(<\w+>.*?<\/\w+>)/).map((part, key) => {
    const [, tag, inner] = /^<(\w+)>(.*)</.exec(part) ?? [];
    if (tag === 'unseen')
      return (
        <span key={key} className="unseen">
          {inner}
        </span>
      );
    return tag ? createElement(tag === 'em' ? tag : 'b', { key }, inner) : part;
  });
}

/** The way into the builder. Its sentence is only a picture of one, so that no game is loaded here. */
function Maker(): ReactElement {
  return (
    <section className={styles.maker} aria-label={phrase('Make a house rule')}>
      <p>{marked(phrase('When <b>a turn ends</b>, heal <b>everyone</b> by <b>2</b>.'))}</p>
      <Row>
        {GAMES.map(({ id, title }) => (
          <ButtonLink key={id} data-theme={id} icon="pencil" to={`/workshop/${id}/new`}>
            {phrase('Make a {title} rule', { title })}
          </ButtonLink>
        ))}
      </Row>
    </section>
  );
}

function Game({ id, title, text, facts, cover }: GameCard): ReactElement {
  return (
    <article className={styles.game} data-theme={id} aria-label={title}>
      <img className={styles.cover} src={cover} alt="" />
      <div className={styles.pitch}>
        <h2>{title}</h2>
        <p>{text()}</p>
        <Row>
          {facts().map((fact) => (
            <Tag key={fact}>{fact}</Tag>
          ))}
        </Row>
        <Row className={styles.actions}>
          <ButtonLink variant="primary" size="large" icon="play" to={`/start/${id}`}>
            {marked(phrase('Play <unseen>{title}</unseen> now', { title }))}
          </ButtonLink>
          <ButtonLink icon="sliders" to={`/new/${id}`}>
            {marked(phrase('Set up <unseen>{title}</unseen>', { title }))}
          </ButtonLink>
        </Row>
        <a className={styles.lesson} href={`#/learn/${id}`}>
          {phrase('New to {title}? Learn it in five minutes', { title })}
        </a>
      </div>
    </article>
  );
}
