package org.quoridor.platform.jobs;

/**
 * Background work that is done in rounds. {@link BackgroundJobs} gives it a thread; a test calls
 * {@link #round} itself.
 */
public interface Loop {
  /** When the next round is due, unless a trigger fires before. */
  enum Due {
    /** More work is waiting. */
    NOW,
    /** Work is in progress or near, so the replica is not idle. */
    SOON,
    /** There is nothing to do, so the loop may slow down while the replica is idle. */
    LATER;

    public static Due soonIf(boolean busy) {
      return busy ? SOON : LATER;
    }
  }

  Due round();

  /** A loop whose task never keeps the replica busy. */
  static Loop of(Runnable task) {
    return () -> {
      task.run();
      return Due.LATER;
    };
  }
}
