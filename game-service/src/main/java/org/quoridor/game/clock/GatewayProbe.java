package org.quoridor.game.clock;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.http.HttpClosedException;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.WebApplicationException;
import java.time.Duration;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.eclipse.microprofile.rest.client.inject.RestClient;
import org.quoridor.game.GameConfig;
import org.quoridor.platform.jobs.Activity;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/** Checks that players can reach this replica, which they cannot while the gateway is down. */
@Singleton
class GatewayProbe {
  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofMillis(250)).whenIdle(Duration.ofSeconds(5));

  /** A hung gateway counts as down after this long, without waiting for the probe to time out. */
  private static final Duration GOOD_FOR = Duration.ofSeconds(1);

  private volatile boolean behindGateway;
  private volatile boolean answered;
  private volatile long answeredAt;
  private volatile boolean draining;
  private final Activity activity;

  GatewayProbe(Activity activity) {
    this.activity = activity;
  }

  /** The gateway's liveness check. */
  @RegisterRestClient(configKey = "gateway")
  interface GatewayClient {
    @GET
    @Path("/q/health/live")
    String liveness();
  }

  /** Runs before the heartbeat starts. */
  void start(
      @Observes @Priority(1) StartupEvent event,
      GameConfig config,
      BackgroundJobs jobs,
      @RestClient Instance<GatewayClient> client) {
    behindGateway = config.gatewayUrl().isPresent();
    if (behindGateway) {
      GatewayClient gateway = client.get();
      jobs.start("gateway-probe", TIMING, Loop.of(() -> probe(gateway)));
    }
  }

  private void probe(GatewayClient gateway) {
    try {
      gateway.liveness();
      answeredAt = System.nanoTime();
      answered = true;
    } catch (ProcessingException | WebApplicationException | HttpClosedException unreachable) {
      answered = false;
    }
  }

  void drain(@Observes ShutdownDelayInitiatedEvent event) {
    draining = true;
  }

  boolean reachable() {
    Duration goodFor = activity.idle() ? GOOD_FOR.plus(TIMING.idleInterval()) : GOOD_FOR;
    return !draining
        && (!behindGateway || (answered && System.nanoTime() - answeredAt < goodFor.toNanos()));
  }
}
