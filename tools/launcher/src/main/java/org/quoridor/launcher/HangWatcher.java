package org.quoridor.launcher;

import java.net.URI;
import java.time.Duration;
import org.quoridor.postgres.Processes;

/** Stops a service's process when it hangs, so that its {@link SupervisedProcess} restarts it. */
record HangWatcher(SupervisedProcess service, URI url, Duration timeout) {
  /** Call it once the service has been ready. */
  void start() {
    Thread thread = new Thread(this::watch, "liveness " + url);
    thread.setDaemon(true);
    thread.start();
  }

  private void watch() {
    Process watched = service.process();
    HangDetector detector = new HangDetector(timeout, true);
    while (!service.stopping()) {
      Process current = service.process();
      if (current != watched) {
        watched = current;
        detector = new HangDetector(timeout, false);
      }
      long since = System.nanoTime();
      if (detector.hungAfter(LivenessProbe.alive(url, detector.interval()))) {
        service.stopHung(watched);
      }
      Duration left = detector.interval().minusNanos(System.nanoTime() - since);
      Processes.pause(left.isNegative() ? Duration.ZERO : left);
    }
  }
}
