package org.quoridor.matchmaking.queue;

import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Seek;
import org.quoridor.matchmaking.MatchmakingLimit;
import org.quoridor.matchmaking.match.StreamNotifier;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.StrictJsonParser;
import org.quoridor.platform.auth.TokenVerifier;
import org.quoridor.platform.db.ServerClock;

/**
 * Takes the {@code seek} and {@code cancelSeek} of game-service's sockets. The gateway does not
 * expose it.
 */
@Path("/internal/v1/matchmaking/seeks")
public class InternalSeekResource {
  private final TicketService tickets;
  private final TokenVerifier tokens;
  private final StrictJsonParser json;
  private final StreamNotifier streams;
  private final RateLimiter limiter;
  private final ServerClock clock;

  InternalSeekResource(
      TicketService tickets,
      TokenVerifier tokens,
      StrictJsonParser json,
      StreamNotifier streams,
      RateLimiter limiter,
      ServerClock clock) {
    this.tickets = tickets;
    this.tokens = tokens;
    this.json = json;
    this.streams = streams;
    this.limiter = limiter;
    this.clock = clock;
  }

  /** Each seek carries its player's token. The answers are in the same order. */
  @POST
  @PermitAll
  public List<Seek.Answer> seek(List<Seek> seeks) {
    // Different clients' seeks are started before any is awaited, so that they share a group.
    List<CompletableFuture<Seek.Answer>> answers = new ArrayList<>();
    Map<String, CompletableFuture<?>> latest = new HashMap<>();
    for (Seek seek : seeks) {
      // A client's commands take effect in the order sent.
      Optional.ofNullable(latest.get(seek.token())).ifPresent(CompletableFuture::join);
      CompletableFuture<Seek.Answer> answer =
          CompletableFuture.completedFuture(seek)
              .thenCompose(this::apply)
              .thenApply(this::answer)
              .exceptionally(
                  failure -> new Seek.Answer(null, ApiException.from(failure).body().encode()));
      latest.put(seek.token(), answer);
      answers.add(answer);
    }
    return answers.stream().map(CompletableFuture::join).toList();
  }

  private CompletableFuture<TicketState> apply(Seek seek) {
    Player player = tokens.verify(seek.token()).player();
    if (seek.request() == null) {
      limiter.consume(MatchmakingLimit.TICKETS_BY_PLAYER, player.id());
      return CompletableFuture.completedFuture(
          tickets.cancel(player, String.valueOf(seek.ticketId())));
    }
    return tickets
        .join(
            new Requester(player, seek.token(), seek.endedGame()),
            json.read(seek.request().getBytes(StandardCharsets.UTF_8), TicketRequest.class))
        .thenApply(TicketIssuer.Issued::ticket);
  }

  private Seek.Answer answer(TicketState ticket) {
    return new Seek.Answer(
        streams.notice(
            List.of(ticket.playerId),
            ticket.id,
            ticket.version,
            ticket.status.open(),
            new TicketMessage(ticket.view(clock.now()))),
        null);
  }
}
