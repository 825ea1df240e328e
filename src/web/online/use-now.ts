import { useEffect, useState } from 'react';

/** It reads the clock at each tick, and never counts ticks, so a tab that was in the background is still right. */
export function useNow(tickMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return now;
}
