import { dirname, resolve } from 'node:path';
import { InputError, printable } from '../../kernel/index.ts';
import type { GameDefinition, Language, Setup, SetupRequest, Text } from '../../kernel/index.ts';
import type { Runner } from '../../lab/batch.ts';
import { probeFor } from '../../lab/probes/index.ts';
import type { Probe } from '../../lab/probes/probe.ts';
import type * as Reports from '../../lab/report/reports.ts';
import { inlineRunner } from '../../lab/runners/inline.ts';
import type { Simulation } from '../../lab/simulation.ts';
import { gamesForMargin } from '../../lab/statistics.ts';
import { playersOf, runStudy, SPARE_GAMES, type Study, type Watch } from '../../lab/study.ts';
import { pairRoute, watchRoute } from '../../lab/watch-link.ts';
import { checkWritable, writeOutput } from '../files.ts';
import { requestFrom } from '../game-flags.ts';
import type { Host } from '../host.ts';
import { languageOf } from '../language-flag.ts';
import { plugIn, type Plugged } from '../plugins.ts';
import { columns, wrap } from '../text.ts';
import { compileLess } from './compiler.ts';
import { databaseTrouble } from './database-trouble.ts';
import { saveFailures } from './failures.ts';
import { USUAL_GAMES, type LabFlags } from './flags.ts';
import { showProgress } from './progress.ts';

export interface Outputs {
  readonly csv: () => string;
  readonly report: (reports: typeof Reports, context: Reports.ReportContext) => string;
  /** Every set-up that was played. */
  readonly simulations: readonly Simulation[];
}

/** What `simulate`, `compare`, `sweep` and `tune` have in common: their flags, their workers and their files. */
export class LabSession {
  /** Whether Ctrl-C cut the run short. */
  interrupted = false;

  private constructor(
    readonly host: Host,
    private readonly flags: LabFlags,
    private readonly plugged: Plugged,
    readonly definition: GameDefinition,
    readonly request: SetupRequest,
    readonly probe: Probe | undefined,
    private readonly language: Language,
  ) {}

  static async open(host: Host, game: string, flags: LabFlags): Promise<LabSession> {
    const plugged = await plugIn(host, flags);
    const definition = await plugged.registry.load(game);
    const request = await requestFrom(host, definition, flags);
    const settings = flags.randomSpawns ? { ...request.settings, randomSpawns: true } : request.settings;
    for (const path of [flags.report, flags.csv]) if (path !== undefined) await checkWritable(path);
    if (flags.report && flags.csv && resolve(flags.report) === resolve(flags.csv))
      throw new InputError('--report and --csv name one file.');
    const [probe, language] = await Promise.all([probeFor(definition.id), languageOf(flags)]);
    return new LabSession(host, flags, plugged, definition, { ...request, settings }, probe, language);
  }

  /**
   * Plays the study's games, and returns how many seconds that took. Ctrl-C keeps those played so far. A study
   * that learns as much from one seed as from several says how many in `yieldOfSeed`.
   */
  async run(study: Study, yieldOfSeed = 1): Promise<number> {
    const { precision } = this.flags;
    const games = Math.ceil(this.gamesFor(study.arms.length > 1 ? 'difference' : 'rate') / yieldOfSeed);
    const margin = precision && precision / 100;
    const spare = (precision ?? this.flags.games) === undefined ? SPARE_GAMES : undefined;
    return this.conduct(study.arms, games, (runner, watch) =>
      runStudy(study, runner, { games, margin, spare, ...watch }),
    );
  }

  /** The most games that the flags ask for. */
  gamesFor(figure: 'rate' | 'difference'): number {
    const { precision, games = USUAL_GAMES } = this.flags;
    return precision ? gamesForMargin(precision / 100, figure) : games;
  }

  /** Gives `play` workers for about so many games of set-ups like these, and returns how many seconds it took. */
  async conduct(
    arms: readonly Setup[],
    games: number,
    play: (runner: Runner, watch: Watch) => Promise<void>,
  ): Promise<number> {
    const began = performance.now();
    const runner = await this.#runner(arms, games);
    const progress = showProgress(this.host.stderr, games, this.flags.precision !== undefined && arms.length > 1);
    const interruption = new AbortController();
    const interrupt = (): void => interruption.abort();
    process.once('SIGINT', interrupt);
    try {
      await play(runner, { signal: interruption.signal, onProgress: (done) => progress.update(Math.min(done, games)) });
    } finally {
      progress.stop();
      await runner.close();
      process.off('SIGINT', interrupt);
    }
    this.interrupted = interruption.signal.aborted;
    if (this.interrupted) this.#tell('Stopped early. These are the results so far.');
    return (performance.now() - began) / 1000;
  }

  async #runner(arms: readonly Setup[], games: number): Promise<Runner> {
    const { database, workers } = this.flags;
    if (database !== undefined) {
      const { queueRunner } = await import('../../lab/runners/queue.ts');
      const runner = await queueRunner(database, { slots: workers, onError: databaseTrouble(this.host) });
      this.#tell('Sending games to the queue. They are played by "overrule worker --database …" on any machine.');
      return runner;
    }
    compileLess();
    const threads = Math.min(workers, games);
    // While this thread plays it is deaf to Ctrl-C. A search bot's game is long, and a plug-in's may never end.
    const isBrief = this.plugged.urls.length === 0 && !playersOf({ arms }).includes('search');
    if (threads === 1 && isBrief) return inlineRunner(this.plugged.registry);
    const { helpedRunner, threadRunner } = await import('../../lab/runners/threads.ts');
    return isBrief ? helpedRunner(this.plugged.registry, threads - 1) : threadRunner(threads, this.plugged.urls);
  }

  async write({ csv, report, simulations }: Outputs): Promise<void> {
    const { flags, definition, probe, language } = this;
    if (flags.csv !== undefined) await writeOutput(flags.csv, csv());
    if (flags.report !== undefined) {
      const settingsOf = (setup: Setup): SetupRequest['settings'] => ({
        ...probe?.settings?.(setup),
        ...this.request.settings,
      });
      const context: Reports.ReportContext = {
        definition,
        probe,
        language,
        link: (setup, seed, step) => new URL(watchRoute(setup, settingsOf(setup), seed, step), flags.app).href,
        pairLink: (contrast, pair) =>
          new URL(pairRoute(contrast, settingsOf(contrast.on), pair, language), flags.app).href,
      };
      await writeOutput(flags.report, report(await import('../../lab/report/reports.ts'), context));
    }
    for (const path of [flags.csv, flags.report]) if (path !== undefined) this.#tell(`Wrote ${path}.`);
    const failures = simulations.flatMap(({ ledger }) => ledger.failures);
    for (const line of await saveFailures(definition, failures, dirname(flags.report ?? flags.csv ?? '.')))
      this.#tell(line);
  }

  /** A result for the terminal. A note that is given twice is told once. */
  page(findings: readonly Text[], table: readonly (readonly Text[])[], notes: readonly Text[]): string {
    const word = (texts: readonly Text[]): string[] => texts.map((text) => this.language.word(text));
    const lines = (all: Iterable<string>): string => Array.from(all, (line) => wrap(line)).join('\n');
    return [lines(word(findings)), columns(table.map(word)), lines(new Set(word(notes)))].join('\n\n');
  }

  #tell(line: string): void {
    this.host.stderr.write(`${printable(line)}\n`);
  }
}
