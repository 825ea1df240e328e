/** A mistake in a house rule's code. Its message names the rule, the file and the line, and is fit to show its author. */
export class RuleFault extends Error {
  override name = 'RuleFault';
}

/** A rule was stopped because it would have gone on for ever. */
export class Runaway extends Error {}

export interface Source {
  readonly name: string;
  readonly text: string;
}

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
  /** Its file, if the host has read it. The text gives the line of a function that did not throw. */
  source: Source | undefined;

  /** `call` is an error made in the function that the rule's author called. */
  constructor(
    private readonly id: string,
    private readonly call: Error,
  ) {}

  /** Puts a fault down to the line that threw, or else to the function that was running, or else to the rule. */
  fault(why: string, running: object, cause: unknown): RuleFault {
    const { file = '?', line: defined } = placesIn(this.call)[1] ?? {};
    const { name = file.replace(/.*[/\\]/, ''), text = '' } = this.source ?? {};
    const start = text.indexOf(Function.prototype.toString.call(running));
    const line =
      placesIn(cause).find((place) => place.file === file)?.line ??
      (start < 0 ? defined : text.slice(0, start).split('\n').length);
    return new RuleFault(`The rule "${this.id}" (${name}:${line}). ${why}`, { cause });
  }
}
