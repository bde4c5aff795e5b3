package org.quoridor.launcher;

import java.net.URI;
import java.time.Duration;
import org.quoridor.postgres.Processes;

/** Ends a service's process when it hangs, so that its {@link Child} starts another. */
record HangWatcher(Child service, URI url, Duration patience) {
  /** Call it once the service has been ready. */
  void start() {
    Thread thread = new Thread(this::watch, "liveness " + url);
    thread.setDaemon(true);
    thread.start();
  }

  private void watch() {
    Process watched = service.process();
    HangDetector detector = new HangDetector(patience, true);
    while (!service.stopping()) {
      Process current = service.process();
      if (current != watched) {
        watched = current;
        detector = new HangDetector(patience, false);
      }
      long since = System.nanoTime();
      if (detector.hungAfter(LivenessProbe.alive(url, detector.interval()))) {
        service.endHung(watched);
      }
      Duration left = detector.interval().minusNanos(System.nanoTime() - since);
      Processes.pause(left.isNegative() ? Duration.ZERO : left);
    }
  }
}
