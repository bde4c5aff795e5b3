package org.quoridor.launcher;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.quoridor.postgres.OperatorError;

/**
 * What a command has opened. It is all closed, last first, when the command ends or is told to
 * stop.
 */
public final class Lifetime implements AutoCloseable {
  private final Deque<Runnable> closers = new ArrayDeque<>();
  private final CountDownLatch closed = new CountDownLatch(1);
  private boolean closing;

  public Lifetime() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::close, "stop"));
  }

  /** Opens something, unless it is too late: a stop waits for the opening and then closes it. */
  public synchronized <T> T open(Supplier<T> opener, Consumer<T> closer) {
    if (closing) {
      throw new OperatorError("Stopped.");
    }
    T opened = opener.get();
    closers.push(() -> closer.accept(opened));
    return opened;
  }

  /** Waits for Ctrl-C or SIGTERM to have closed everything. */
  void await() throws InterruptedException {
    closed.await();
  }

  @Override
  public synchronized void close() {
    closing = true;
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
    closed.countDown();
  }
}
