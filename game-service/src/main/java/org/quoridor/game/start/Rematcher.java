package org.quoridor.game.start;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.RematchRules;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Inbox;

/** Handles rematch offers. The transaction that stores the last one creates the rematch. */
@Singleton
class Rematcher {
  private final GameRepository games;
  private final GameUpdater updater;
  private final GameFactory factory;
  private final RematchOfferSweeper offers;
  private final RematchEligibility eligibility;
  private final ParticipantRepository participants;
  private final Inbox inbox;
  private final Transactions transactions;
  private final ServerClock clock;
  private final PlayClock playClock;

  Rematcher(
      GameRepository games,
      GameUpdater updater,
      GameFactory factory,
      RematchOfferSweeper offers,
      RematchEligibility eligibility,
      ParticipantRepository participants,
      Inbox inbox,
      Transactions transactions,
      ServerClock clock,
      PlayClock playClock) {
    this.games = games;
    this.updater = updater;
    this.factory = factory;
    this.offers = offers;
    this.eligibility = eligibility;
    this.participants = participants;
    this.inbox = inbox;
    this.transactions = transactions;
    this.clock = clock;
    this.playClock = playClock;
  }

  GameState offer(UUID id, UUID player, boolean rated) {
    RematchRules.Offer offer =
        new RematchRules.Offer(player, rated, UUID.randomUUID(), clock.now());
    PlayTime now = playClock.now();
    GameState seen = games.load(id);
    List<UUID> players = seen.players();
    inbox.awaitAccountChanges();
    offers.lapseAbandoned(seen);
    return transactions.call(
        () -> {
          participants.lock(players);
          // Offers that the first release stored have no time, so the sweeper does not find them.
          if (seen.rematch().open() && seen.rematch().offeredAt() == null) {
            offers.lapse(id, players);
          }
          GameUpdater.Result result =
              updater.updateInTransaction(id, now, game -> RematchRules.offer(game, offer));
          if (result.changed()) {
            // Throwing here rolls back the offer.
            eligibility.check(result.game(), player, rated);
          }
          if (offer.nextId().equals(result.game().rematch().gameId())) {
            Instant first = Objects.requireNonNullElse(seen.rematch().offeredAt(), offer.at());
            factory.createInTransaction(
                RematchRules.spec(result.game(), offer, playClock.estimateOf(first)));
          }
          return result.game();
        });
  }

  GameState withdraw(UUID id, UUID player) {
    return updater.update(id, playClock.now(), game -> RematchRules.withdraw(game, player)).game();
  }
}
