import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** A server in a process of its own, which can be killed and started again. It never outlives this process. */
export class ServerProcess {
  /** All that it has written to standard output. */
  output = '';
  #child: ChildProcess | undefined;
  readonly #abandon = (): void => void this.#child?.kill('SIGKILL');

  /** `args` are Node's. The server is taken to be ready when it first prints. */
  constructor(private readonly args: readonly string[]) {}

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<this> {
    const child = (this.#child = spawn(process.execPath, this.args, { stdio: ['ignore', 'pipe', 'inherit'] }));
    process.once('exit', this.#abandon);
    await new Promise((resolve, reject) => {
      child.stdout.on('data', (chunk: Buffer) => resolve((this.output += chunk.toString())));
      child.once('exit', (code) => reject(new Error(`The server ended with code ${code} before it was ready.`)));
    });
    return this;
  }

  /** Resolves to its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null | undefined> {
    process.off('exit', this.#abandon);
    if (this.#child?.kill(signal)) await once(this.#child, 'exit');
    return this.#child?.exitCode;
  }
}

/** The built `overrule serve`, on a loopback port. It posts to no push service that the flags do not name. */
export function builtServer(port: number, flags: readonly string[]): ServerProcess {
  const own = ['--host', '127.0.0.1', '--port', String(port), '--push-service', 'none'];
  return new ServerProcess(['dist/cli.js', 'serve', ...own, ...flags]);
}
