package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.rating.RatingError;

/**
 * Issues and revokes API tokens, and trades them for access tokens. Each of these holds the
 * account's lock.
 */
@Singleton
@Transactional
public class ApiTokenService {
  static final int MAX_PER_ACCOUNT = 20;

  /** Lets a scanner for leaked secrets recognise one. */
  private static final String PREFIX = "qdr_";

  private final AccountRepository accounts;
  private final SigningKeys keys;
  private final ServerClock clock;
  private final ApiTokenRepository tokens;

  ApiTokenService(
      AccountRepository accounts, SigningKeys keys, ServerClock clock, ApiTokenRepository tokens) {
    this.accounts = accounts;
    this.keys = keys;
    this.clock = clock;
    this.tokens = tokens;
  }

  /** An API token. */
  public record ApiToken(
      String id,
      @Schema(examples = "my laptop") String name,
      Instant createdAt,
      @Schema(nullable = true, description = "When it was last traded for an access token.")
          @Nullable Instant lastUsedAt,
      @Schema(nullable = true, description = "The secret, shown only when it is made.")
          @Nullable String apiToken) {
    static ApiToken of(ApiTokenEntity row, @Nullable String secret) {
      return new ApiToken(row.id.toString(), row.name, row.createdAt, row.lastUsedAt, secret);
    }
  }

  /** What an API token is traded for. */
  public record ApiAccess(String accessToken, @Schema(examples = "1800") long expiresInSeconds) {}

  ApiToken create(UUID player, String name) {
    if (accounts.locked(player).guest()) {
      throw CommonError.WRONG_STATE.because("A guest must register to get an API token.");
    }
    if (tokens.newestOf(player).size() >= MAX_PER_ACCOUNT) {
      throw RatingError.LIST_FULL
          .because("You have " + MAX_PER_ACCOUNT + " API tokens: revoke one first.")
          .with("limit", MAX_PER_ACCOUNT)
          .with("rule", "tokens");
    }
    String secret = PREFIX + Secrets.random(32);
    ApiTokenEntity row = new ApiTokenEntity();
    row.id = UUID.randomUUID();
    row.accountId = player;
    row.name = name;
    row.hash = Secrets.digest(secret);
    row.createdAt = clock.now();
    tokens.persist(row);
    return ApiToken.of(row, secret);
  }

  List<ApiToken> of(UUID player) {
    return tokens.newestOf(player).stream().map(row -> ApiToken.of(row, null)).toList();
  }

  /**
   * Access tokens that may have come from it are revoked with the account's others. Logins can
   * refresh theirs.
   */
  void revoke(UUID player, UUID id) {
    AccountEntity account = accounts.locked(player);
    tokens
        .findByIdOptional(id)
        .filter(row -> row.accountId.equals(player))
        .ifPresent(
            row -> {
              tokens.delete(row);
              if (row.lastUsedAt != null
                  && row.lastUsedAt.plus(SigningKeys.TOKEN_LIFE).isAfter(clock.now())) {
                account.tokenEpoch++;
                accounts.changed(account);
              }
            });
  }

  void revokeAll(UUID player) {
    tokens.deleteAllOf(player);
  }

  ApiAccess trade(String secret) {
    String hash = Secrets.digest(secret.strip());
    Player player =
        tokens
            .ownerOf(hash)
            .map(accounts::locked)
            .orElseThrow(RatingError.INVALID_API_TOKEN::error)
            .toPlayer();
    if (player.status() != Player.Status.ACTIVE) {
      throw CommonError.BANNED.error();
    }
    Instant now = clock.now();
    // It may have been revoked while this waited for the lock.
    if (!tokens.markUsed(hash, now)) {
      throw RatingError.INVALID_API_TOKEN.error();
    }
    return new ApiAccess(
        keys.sign(AccessToken.apiClaims(player, now, now.plus(SigningKeys.TOKEN_LIFE))),
        SigningKeys.TOKEN_LIFE.toSeconds());
  }
}
