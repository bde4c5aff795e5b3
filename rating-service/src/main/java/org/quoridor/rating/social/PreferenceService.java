package org.quoridor.rating.social;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.events.Outbox;
import org.quoridor.rating.RatingError;
import org.quoridor.rating.account.AccountRepository;

/**
 * Changes a player's preferences, follows and blocks, and publishes the result to every service.
 */
@Singleton
@Transactional
public class PreferenceService {
  static final int MAX_FOLLOWING = 200;

  /** Low, so that blocking cannot be used to pick opponents in the queue. */
  static final int MAX_BLOCKED = 30;

  private final PreferenceRepository directory;
  private final AccountRepository accounts;
  private final Outbox outbox;
  private final jakarta.enterprise.event.Event<Event.PreferencesChanged> here;
  private final AdvisoryLocks locks;

  PreferenceService(
      PreferenceRepository directory,
      AccountRepository accounts,
      Outbox outbox,
      jakarta.enterprise.event.Event<Event.PreferencesChanged> here,
      AdvisoryLocks locks) {
    this.directory = directory;
    this.accounts = accounts;
    this.outbox = outbox;
    this.here = here;
    this.locks = locks;
  }

  /** Sets those of the preferences that are not null. */
  public Preferences set(
      UUID player,
      Preferences.@Nullable ChallengesFrom challenges,
      @Nullable Boolean hidePresence,
      @Nullable Boolean mutePhrases) {
    return change(
        player,
        old ->
            new Preferences(
                player,
                Objects.requireNonNullElse(challenges, old.challenges()),
                Objects.requireNonNullElse(hidePresence, old.hidePresence()),
                Objects.requireNonNullElse(mutePhrases, old.mutePhrases()),
                old.following(),
                old.blocked(),
                old.version() + 1));
  }

  /** Following someone lifts a block of them. */
  public void follow(UUID player, UUID other) {
    change(
        player,
        old ->
            withLists(
                old,
                with(old.following(), other, MAX_FOLLOWING, "follow"),
                without(old.blocked(), other)));
  }

  public void unfollow(UUID player, UUID other) {
    change(player, old -> withLists(old, without(old.following(), other), old.blocked()));
  }

  /** Blocking someone stops following them. */
  public void block(UUID player, UUID other) {
    change(
        player,
        old ->
            withLists(
                old,
                without(old.following(), other),
                with(old.blocked(), other, MAX_BLOCKED, "block")));
  }

  public void unblock(UUID player, UUID other) {
    change(player, old -> withLists(old, old.following(), without(old.blocked(), other)));
  }

  /** Erasure clears the player's lists, in every service. */
  void on(@Observes Event.PlayerChanged event) {
    UUID player = event.player().id();
    if (event.player().status() == Player.Status.ERASED) {
      change(player, old -> Preferences.defaults(player, old.version() + 1));
    }
  }

  private Preferences change(UUID player, UnaryOperator<Preferences> change) {
    locks.lock("preferences of " + player);
    Event.PreferencesChanged event =
        new Event.PreferencesChanged(change.apply(directory.of(player)));
    outbox.publish(event);
    here.fire(event);
    return event.preferences();
  }

  private static Preferences withLists(Preferences old, List<UUID> following, List<UUID> blocked) {
    return new Preferences(
        old.playerId(),
        old.challenges(),
        old.hidePresence(),
        old.mutePhrases(),
        following,
        blocked,
        old.version() + 1);
  }

  /** The list with the player first, and without accounts that no longer exist. */
  private List<UUID> with(List<UUID> list, UUID player, int limit, String verb) {
    List<Player> others = accounts.existing(without(list, player));
    if (others.size() >= limit) {
      throw RatingError.LIST_FULL
          .because("You can %s at most %d players: remove one first.".formatted(verb, limit))
          .with("limit", limit);
    }
    return Stream.concat(Stream.of(player), others.stream().map(Player::id)).toList();
  }

  private static List<UUID> without(List<UUID> list, UUID player) {
    return list.stream().filter(other -> !other.equals(player)).toList();
  }
}
