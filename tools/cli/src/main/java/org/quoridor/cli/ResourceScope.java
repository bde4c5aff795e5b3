package org.quoridor.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The resources that a command has opened. They are closed in reverse order when it ends or the JVM
 * shuts down.
 */
public final class ResourceScope implements AutoCloseable {
  private final Deque<Runnable> closers = new ArrayDeque<>();
  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private boolean closing;

  public ResourceScope() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::close, "stop"));
  }

  /**
   * Opens a resource, or throws if shutdown has begun. A shutdown waits for the opening to finish.
   */
  public synchronized <T> T open(Supplier<T> opener, Consumer<T> closer) {
    if (closing) {
      throw new OperatorError("Stopped.");
    }
    T opened = opener.get();
    closers.push(() -> closer.accept(opened));
    return opened;
  }

  /** Waits for Ctrl-C or SIGTERM to have closed everything. */
  public void await() {
    closed.join();
  }

  @Override
  public synchronized void close() {
    closing = true;
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
    closed.complete(null);
  }
}
