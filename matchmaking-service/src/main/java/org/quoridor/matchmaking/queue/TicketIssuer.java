package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.match.EligibilityChecker;
import org.quoridor.matchmaking.match.OpponentRepository;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Inbox;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Issues tickets in groups: the requests that arrive while one group is written share the next
 * one's statements and commit.
 */
@Singleton
class TicketIssuer {
  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofSeconds(1)).batchingFor(Duration.ofMillis(70));
  private static final int MAX_GROUP = 200;
  private static final int MAX_WAITING = 5000;

  private final BlockingQueue<Request> queue = new LinkedBlockingQueue<>();
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final TicketRepository tickets;
  private final SeekerRepository seekers;
  private final OpponentRepository opponents;
  private final PlayerRepository players;
  private final CooldownService cooldowns;
  private final EligibilityChecker eligibility;
  private final Matchmaker matchmaker;
  private final Sightings sightings;
  private final Inbox inbox;
  private final Transactions transactions;
  private final ServerClock clock;
  private final DailyMatchmaker dailyMatchmaker;
  private final QueueStateRepository state;

  TicketIssuer(
      TicketRepository tickets,
      SeekerRepository seekers,
      OpponentRepository opponents,
      PlayerRepository players,
      CooldownService cooldowns,
      EligibilityChecker eligibility,
      Matchmaker matchmaker,
      Sightings sightings,
      Inbox inbox,
      Transactions transactions,
      ServerClock clock,
      DailyMatchmaker dailyMatchmaker,
      QueueStateRepository state) {
    this.state = state;
    this.tickets = tickets;
    this.seekers = seekers;
    this.opponents = opponents;
    this.players = players;
    this.cooldowns = cooldowns;
    this.eligibility = eligibility;
    this.matchmaker = matchmaker;
    this.sightings = sightings;
    this.inbox = inbox;
    this.transactions = transactions;
    this.clock = clock;
    this.dailyMatchmaker = dailyMatchmaker;
  }

  /** The player's ticket, and whether this request created it. */
  record Issued(TicketState ticket, boolean fresh) {}

  private record Request(Requester from, Search search, CompletableFuture<Issued> answer) {
    Player player() {
      return from.player();
    }

    Pace pace() {
      return search.pool().pace();
    }
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("tickets", TIMING, this::round, trigger);
  }

  /** Completes once the ticket is committed. */
  CompletableFuture<Issued> issue(Requester from, Search search) {
    if (queue.size() >= MAX_WAITING) {
      throw CommonError.UNAVAILABLE.because("The server is overloaded. Retry in a moment.");
    }
    Request request = new Request(from, search, new CompletableFuture<>());
    queue.add(request);
    trigger.fire();
    return request.answer();
  }

  private Loop.Due round() {
    List<Request> taken = new ArrayList<>();
    queue.drainTo(taken, MAX_GROUP);
    if (taken.isEmpty()) {
      return Loop.Due.LATER;
    }
    Map<UUID, Request> group = new HashMap<>();
    taken.forEach(request -> group.putIfAbsent(request.player().id(), request));
    try {
      for (Pace pace : List.of(Pace.LIVE, Pace.DAILY)) {
        Map<UUID, Request> some = new HashMap<>(group);
        some.values().removeIf(request -> request.pace() != pace);
        if (!some.isEmpty()) {
          issueAll(some, pace);
        }
      }
    } catch (RuntimeException e) {
      ApiException refusal = ApiException.from(e);
      taken.forEach(request -> request.answer().completeExceptionally(refusal));
    }
    // A player's second request, and one whose player's tickets changed meanwhile, is decided
    // again.
    boolean again =
        queue.addAll(taken.stream().filter(request -> !request.answer().isDone()).toList());
    return again || taken.size() == MAX_GROUP ? Loop.Due.NOW : Loop.Due.SOON;
  }

  private void issueAll(Map<UUID, Request> group, Pace pace) {
    inbox.awaitAccountChanges();
    players.getAll(group.keySet());
    group.values().forEach(request -> players.catchUp(request.player()));
    List<Applicant> applicants = seekers.applicants(group.keySet(), pace);
    refuseThosePlaying(
        applicants.stream()
            .flatMap(
                applicant ->
                    Stream.of(Objects.requireNonNull(group.get(applicant.player())))
                        .filter(
                            request ->
                                pace == Pace.LIVE
                                    && applicant.mayBePlayingOtherThan(request.from().endedGame())))
            .toList());
    List<TicketState> fresh = new ArrayList<>();
    for (Applicant applicant : applicants) {
      Request request = Objects.requireNonNull(group.get(applicant.player()));
      try {
        if (applicant.searching()) {
          transactions
              .call(() -> repeat(request))
              .ifPresent(held -> request.answer().complete(new Issued(held, false)));
        } else if (!request.answer().isDone()) {
          fresh.add(newTicket(applicant, request.search()));
        }
      } catch (ApiException refusal) {
        request.answer().completeExceptionally(refusal);
      }
    }
    if (!fresh.isEmpty()) {
      Set<UUID> inserted = transactions.call(() -> tickets.insert(fresh));
      wake(pace);
      fresh.stream()
          .filter(ticket -> inserted.contains(ticket.id))
          .forEach(
              ticket ->
                  Objects.requireNonNull(group.get(ticket.playerId))
                      .answer()
                      .complete(new Issued(ticket, true)));
    }
  }

  /** A player who queues straight after a game is ahead of its event, so game-service is asked. */
  private void refuseThosePlaying(List<Request> requests) {
    if (!requests.isEmpty()) {
      List<Optional<ApiException>> refusals =
          eligibility.refusalsIfPlaying(
              requests.stream().map(request -> request.from().token()).toList());
      for (int index = 0; index < requests.size(); index++) {
        refusals.get(index).ifPresent(requests.get(index).answer()::completeExceptionally);
      }
    }
  }

  private TicketState newTicket(Applicant applicant, Search search) {
    UUID otherGame = applicant.otherGame();
    if (otherGame != null && search.pool().pace() == Pace.LIVE) {
      opponents.clearExclusiveGame(applicant.player(), otherGame);
    }
    if (applicant.queuePaused()) {
      throw state
          .pauseReason()
          .map(
              reason ->
                  MatchmakingError.QUEUE_PAUSED
                      .because("The queue is paused: " + reason)
                      .with("reason", reason))
          .orElseGet(MatchmakingError.QUEUE_PAUSED::error);
    }
    if (applicant.deserted()) {
      cooldowns.check(applicant.player());
    }
    TicketState ticket =
        TicketState.issue(applicant.player(), search, applicant.rating(), clock.now());
    ticket.number = applicant.lastNumber();
    return ticket;
  }

  /**
   * A repeated request replaces the rating gap and {@code alsoCasual}, and undoes a request to
   * cancel. Empty if the ticket has ended.
   */
  private Optional<TicketState> repeat(Request request) {
    UUID player = request.player().id();
    TicketState held = tickets.lockLatest(player, request.pace()).orElseThrow();
    held.expireIfDue(sightings.silentSince(player), clock.now());
    if (held.status.open()) {
      held.repeat(request.search());
      sightings.see(player);
      wake(request.pace());
    }
    tickets.save(List.of(held));
    return Optional.of(held).filter(ticket -> ticket.status.open());
  }

  private void wake(Pace pace) {
    if (pace == Pace.DAILY) {
      dailyMatchmaker.wake();
    } else {
      matchmaker.wake();
    }
  }
}
