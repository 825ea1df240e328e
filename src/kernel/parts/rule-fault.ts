/** A mistake in a house rule's code. Its message names the rule, the file and the line, and is fit to show its author. */
export class RuleFault extends Error {
  override name = 'RuleFault';
}

/** A rule was stopped because it would have gone on for ever. */
export class Runaway extends Error {}

interface Place {
  readonly file: string;
  readonly line: number;
}

/** The places in an error's stack, innermost first, in the form that every engine shares. */
function placesIn(error: unknown): Place[] {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return [...stack.matchAll(/[\s(@]([^\s(@]+):(\d+):\d+\)?$/gm)].map(([, file = '', line]) => ({
    file,
    line: Number(line),
  }));
}

/** Where a rule was written. */
export class Origin {
  /** The text of its file, if the host has it. It gives the line of a function that did not throw. */
  source = '';

  /** `call` is an error made in the function that the rule's author called. */
  constructor(
    private readonly id: string,
    private readonly call: Error,
  ) {}

  /** Puts a fault down to the line that threw, or else to the function that was running, or else to the rule. */
  fault(why: string, running: object, cause: unknown): RuleFault {
    const { file = '?', line: defined } = placesIn(this.call)[1] ?? {};
    const start = this.source.indexOf(Function.prototype.toString.call(running));
    const line =
      placesIn(cause).find((place) => place.file === file)?.line ??
      (start < 0 ? defined : this.source.slice(0, start).split('\n').length);
    const name = decodeURI(file.slice(file.search(/[^/\\]*$/)));
    return new RuleFault(`The rule "${this.id}" (${name}:${line}). ${why}`, { cause });
  }
}
