package org.quoridor.game.matchmaking;

import io.quarkus.runtime.StartupEvent;
import io.vertx.core.json.JsonObject;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.validation.constraints.NotNull;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.rest.client.inject.RestClient;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Seek;
import org.quoridor.game.hub.Command;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.StreamAuthenticator;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.player.PlayerSubscriptions;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Passes the sockets' {@code seek} and {@code cancelSeek} on to matchmaking-service, many in one
 * request, and sends the answers.
 */
@Singleton
public class SeekRelay {
  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofSeconds(1)).batchingFor(Duration.ofMillis(80));
  private static final int BATCH = 200;
  private static final int MAX_WAITING = 5000;
  private static final int MAX_WAITING_PER_PLAYER = 4;

  private final BlockingQueue<Waiting> queue = new LinkedBlockingQueue<>(MAX_WAITING);
  private final Map<UUID, Integer> waitingByPlayer = new ConcurrentHashMap<>();
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final MatchmakingClient matchmaking;
  private final StreamAuthenticator authenticator;
  private final PlayerSubscriptions players;
  private final Hub hub;

  SeekRelay(
      @RestClient MatchmakingClient matchmaking,
      StreamAuthenticator authenticator,
      PlayerSubscriptions players,
      Hub hub) {
    this.matchmaking = matchmaking;
    this.authenticator = authenticator;
    this.players = players;
    this.hub = hub;
  }

  @Schema(description = "Leaves the queue. The answer is `ticket`, or the error `already_matched`.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.TO_THE_PLAYERS_SOCKET)
  record CancelSeekCommand(@NotNull String ticketId) {}

  private record Waiting(Subscriber subscriber, UUID player, Command command, Seek seek) {}

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("seeks", TIMING, this::relay, trigger);
  }

  /** Returns at once, so that the socket's moves need not wait for the answer. */
  public void seek(Subscriber subscriber, Command command) {
    enqueue(subscriber, command, command.fields().toString(), null);
  }

  public void cancel(Subscriber subscriber, Command command) {
    enqueue(subscriber, command, null, command.as(CancelSeekCommand.class).ticketId());
  }

  private void enqueue(
      Subscriber subscriber, Command command, @Nullable String request, @Nullable String ticket) {
    Subscriber.Credentials sender = authenticator.sender(subscriber);
    Waiting waiting =
        new Waiting(
            subscriber,
            sender.player(),
            command,
            new Seek(
                sender.text(),
                request,
                ticket,
                players.lastEndedGame(sender.player()).orElse(null)));
    if (waitingByPlayer.merge(waiting.player(), 1, Integer::sum) > MAX_WAITING_PER_PLAYER) {
      release(waiting);
      throw CommonError.RATE_LIMITED.because(
          MAX_WAITING_PER_PLAYER + " of your queue requests have had no answer yet.");
    }
    if (!queue.offer(waiting)) {
      release(waiting);
      throw CommonError.UNAVAILABLE.because("The server is overloaded. Retry in a moment.");
    }
    trigger.fire();
  }

  private void release(Waiting waiting) {
    waitingByPlayer.computeIfPresent(
        waiting.player(), (player, count) -> count == 1 ? null : Integer.valueOf(count - 1));
  }

  private Loop.Due relay() {
    List<Waiting> batch = new ArrayList<>();
    queue.drainTo(batch, BATCH);
    if (batch.isEmpty()) {
      return Loop.Due.LATER;
    }
    List<Seek.Answer> answers = ask(batch);
    batch.forEach(this::release);
    hub.execute(
        () ->
            IntStream.range(0, batch.size())
                .forEach(index -> answer(batch.get(index), answers.get(index))));
    return batch.size() == BATCH ? Loop.Due.NOW : Loop.Due.SOON;
  }

  private List<Seek.Answer> ask(List<Waiting> batch) {
    try {
      return MatchmakingClient.call(
          () -> matchmaking.seek(batch.stream().map(Waiting::seek).toList()));
    } catch (RuntimeException e) {
      return Collections.nCopies(
          batch.size(), new Seek.Answer(null, ApiException.from(e).body().encode()));
    }
  }

  private void answer(Waiting waiting, Seek.Answer answer) {
    if (answer.ticket() == null) {
      waiting
          .subscriber()
          .send(
              waiting.command().refusal(new JsonObject(Objects.requireNonNull(answer.problem()))));
    } else {
      players.answer(waiting.subscriber(), answer.ticket());
    }
  }
}
