import type { ReactElement } from 'react';
import { ROUTES } from '../app/routes.ts';
import { GAMES, type GameCard } from '../games/index.ts';
import { ButtonLink, Header, Icon, Row, Tag, useMedia, usePageIdentity } from '../ui/index.ts';
import styles from './home.module.css';
import { SavedGames } from './saved-games.tsx';

export function HomePage(): ReactElement {
  usePageIdentity('');
  // On a phone a second link would push the app's name out of the header.
  const hasRoom = useMedia('(width >= 640px)');
  return (
    <>
      <Header>
        {hasRoom && (
          <ButtonLink variant="quiet" icon="pencil" to="/workshop">
            Workshop
          </ButtonLink>
        )}
        <ButtonLink variant="quiet" icon="book" to="/rules">
          Rules
        </ButtonLink>
      </Header>
      <main className={styles.home}>
        <div className={styles.hero}>
          <h1>
            Every house rule is a <em>switch</em>
          </h1>
          <p>Make your own with no code, or flip ours. Play at once, or take them to a real table.</p>
        </div>
        <Maker />
        <SavedGames>
          <div className={styles.games}>
            {GAMES.map((game) => (
              <Game key={game.id} {...game} />
            ))}
          </div>
          <nav className={styles.features} aria-label="More to do">
            {ROUTES.map(
              ({ path, card }) =>
                card && (
                  <a key={path} href={`#${card.to ?? path}`}>
                    <Icon name={card.icon} size={26} />
                    <b>{card.title}</b>
                    <small>{card.text}</small>
                  </a>
                ),
            )}
          </nav>
        </SavedGames>
      </main>
      <footer className={styles.footer}>
        Overrule is free, unofficial, and holds nothing from any commercial game.{' '}
        <a href="#/credits">Credits and licences</a>
      </footer>
    </>
  );
}

/** The way into the builder. Its sentence is only a picture of one, so that no game is loaded here. */
function Maker(): ReactElement {
  return (
    <section className={styles.maker} aria-label="Make a house rule">
      <p>
        When <b>a turn ends</b>, heal <b>everyone</b> by <b>2</b>.
      </p>
      <Row>
        {GAMES.map(({ id, title }) => (
          <ButtonLink key={id} data-theme={id} icon="pencil" to={`/workshop/${id}/new`}>
            Make a {title} rule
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
        <p>{text}</p>
        <Row>
          {facts.map((fact) => (
            <Tag key={fact}>{fact}</Tag>
          ))}
        </Row>
        <Row className={styles.actions}>
          <ButtonLink variant="primary" size="large" icon="play" to={`/start/${id}`}>
            Play <span className="unseen">{title}</span> now
          </ButtonLink>
          <ButtonLink icon="sliders" to={`/new/${id}`}>
            Set up <span className="unseen">{title}</span>
          </ButtonLink>
        </Row>
        <a className={styles.lesson} href={`#/learn/${id}`}>
          New to {title}? Learn it in five minutes
        </a>
      </div>
    </article>
  );
}
