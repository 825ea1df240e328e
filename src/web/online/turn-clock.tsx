import { useEffect, useState, type ReactElement } from 'react';
import { deadlineOf, type Deadlines, type View } from '../../kernel/index.ts';
import { namesOf } from '../games/words.ts';
import { describeLeft } from './durations.ts';

const TICK_MS = 500;

interface TurnClockProps {
  view: View;
  deadlines: Deadlines;
  /** Whether a request to undo is holding up the decisions that have no deadline. */
  isPaused: boolean;
}

/** It reads the clock at each tick, and never counts ticks, so a tab that was in the background is still right. */
export function TurnClock({ view, deadlines, isPaused }: TurnClockProps): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const waiting = view.waiting.find(({ seat }) => seat === view.viewer) ?? view.waiting[0];
  const deadline = waiting && deadlineOf(deadlines, waiting);
  const who = waiting?.seat === view.viewer ? 'You have' : waiting && `${namesOf(view, waiting.seat)} has`;
  const idle = isPaused ? 'The clock is stopped.' : 'A bot is thinking.';
  return <p role="timer">{deadline === undefined ? idle : `${who} ${describeLeft(deadline - now)} left.`}</p>;
}
