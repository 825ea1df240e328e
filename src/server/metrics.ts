import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const DROP_REASONS = ['invalid', 'rate', 'backlog', 'silent'] as const;
export type DropReason = (typeof DROP_REASONS)[number];

export class Metrics {
  readonly registry = new Registry();
  readonly roomsCreated = this.#counter('rooms_created', 'Rooms made by this process.');
  readonly commands = this.#counter('commands', 'Commands answered.', ['type', 'result']);
  readonly conflicts = this.#counter('conflicts', 'Changes made again because another process came first.');
  readonly dropped = this.#counter('sockets_dropped', 'Sockets closed for passing a limit.', ['reason']);
  readonly pushes = this.#counter('pushes', 'Push messages tried.', ['result']);
  readonly faults = this.#counter('faults', 'Failures of the database or of a rule.');
  readonly commandSeconds = new Histogram({
    name: 'overrule_command_seconds',
    help: 'From receiving a command to answering it, the commit included.',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  constructor() {
    // A labelled series is absent until it is first counted, and Prometheus would then miss that first rise.
    for (const reason of DROP_REASONS) this.dropped.inc({ reason }, 0);
  }

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `overrule_${name}`,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `overrule_${name}_total`, help, labelNames, registers: [this.registry] });
  }
}
