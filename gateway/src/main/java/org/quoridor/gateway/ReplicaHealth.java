package org.quoridor.gateway;

import io.netty.channel.ConnectTimeoutException;
import io.vertx.core.AsyncResult;
import java.util.concurrent.TimeoutException;

/**
 * Decides from a replica's probes whether it takes requests, and whether its connections must be
 * closed.
 */
final class ReplicaHealth {
  /** A replica that is unready for 2 s while another is ready counts as hung. */
  private static final int PROBES_BEHIND_OTHERS = 8;

  private volatile boolean ready;
  private volatile boolean hung;
  private volatile boolean servedSinceLastProbe;
  private int unansweredProbes;
  private int probesBehindOthers;

  boolean ready() {
    return ready;
  }

  boolean hung() {
    return hung;
  }

  /** Notes the status with which it answered a client. */
  void answered(int status) {
    if (status < 500) {
      servedSinceLastProbe = true;
    }
  }

  /**
   * While another replica is ready, clocks run, so clients must be moved off an unready one. If
   * none is ready, a replica that answers 503 keeps its streams, to tell clients that play is
   * paused. So does one that is too busy for its probe but still serves clients.
   */
  void probed(AsyncResult<Integer> status, boolean anotherIsReady) {
    boolean silent =
        status.cause() instanceof TimeoutException
            || status.cause() instanceof ConnectTimeoutException;
    boolean onlyBusy = servedSinceLastProbe && !anotherIsReady;
    servedSinceLastProbe = false;
    ready = status.succeeded() && status.result() == 200;
    unansweredProbes = silent && !onlyBusy ? unansweredProbes + 1 : 0;
    probesBehindOthers =
        anotherIsReady && !ready && status.succeeded() ? probesBehindOthers + 1 : 0;
    hung =
        unansweredProbes >= (anotherIsReady ? 1 : 2) || probesBehindOthers >= PROBES_BEHIND_OTHERS;
  }
}
