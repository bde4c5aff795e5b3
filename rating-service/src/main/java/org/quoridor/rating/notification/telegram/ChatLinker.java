package org.quoridor.rating.notification.telegram;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.contracts.Player;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.rating.account.AccountRepository;
import org.quoridor.rating.account.Secrets;
import org.quoridor.rating.notification.delivery.Subscription;
import org.quoridor.rating.notification.delivery.SubscriptionRepository;

/** Connects players to chats, by one-time links. */
@Singleton
class ChatLinker {
  private static final Duration LINK_LASTS = Duration.ofMinutes(15);

  /** A link's parameter has at most 64 characters of base64url. */
  private static final int CODE_BYTES = 24;

  private final TelegramRepository telegram;
  private final SubscriptionRepository subscriptions;
  private final AccountRepository accounts;
  private final ServerClock clock;

  ChatLinker(
      TelegramRepository telegram,
      SubscriptionRepository subscriptions,
      AccountRepository accounts,
      ServerClock clock) {
    this.telegram = telegram;
    this.subscriptions = subscriptions;
    this.accounts = accounts;
    this.clock = clock;
  }

  String newCode(Player player) {
    String code = Secrets.random(CODE_BYTES);
    telegram.putLink(player, Secrets.digest(code), clock.now().plus(LINK_LASTS));
    return code;
  }

  /**
   * Empty if the code is unknown, used or expired. A player has one chat, and a chat one player.
   */
  @Transactional
  Optional<Player> connect(String code, String chat) {
    return telegram
        .takeLink(Secrets.digest(code))
        .flatMap(
            link -> {
              accounts.lockStatus(link.playerId());
              return accounts
                  .withId(link.playerId())
                  .map(AccountRepository.Account::player)
                  .filter(player -> player.tokenEpoch() == link.tokenEpoch());
            })
        .map(
            player -> {
              subscriptions.put(
                  new Subscription(
                      player, TelegramChannel.NAME, TelegramChannel.CHATS.name(), chat, null),
                  1);
              return player;
            });
  }

  boolean isConnected(UUID player) {
    return subscriptions.exists(player, TelegramChannel.NAME);
  }

  void disconnectPlayer(UUID player) {
    telegram.deleteLinkOf(player);
    subscriptions.deleteOf(player, TelegramChannel.NAME, null);
  }

  void disconnectChat(String chat) {
    subscriptions.deleteAt(TelegramChannel.NAME, chat);
  }
}
