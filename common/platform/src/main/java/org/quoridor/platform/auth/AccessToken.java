package org.quoridor.platform.auth;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.WireFormat;

/**
 * A correctly signed token. {@link TokenVerifier#verify} checks expiry and revocation.
 *
 * @param issuedTo the player as they were when it was issued
 * @param fromApiToken it may play, but not change the account or act as an admin
 * @param login the family of refresh tokens that it came with, if any
 */
public record AccessToken(
    String keyId, Player issuedTo, Instant expiresAt, boolean fromApiToken, Optional<UUID> login) {
  public static final String ISSUER = "quoridor";
  public static final String ADMIN = "admin";

  /** The role that both admins and moderators have. */
  public static final String STAFF = "staff";

  public static final String LOGIN = "sid";

  private static final String MODERATOR = "moderator";
  private static final String GUEST = "guest";
  private static final String EPOCH = "epoch";
  private static final String VERSION = "ver";
  private static final String BOT = "bot";
  private static final String API = "api";

  public static Map<String, Object> claims(Player player, Instant issuedAt, Instant expiresAt) {
    return Map.of(
        "iss",
        ISSUER,
        "sub",
        player.id().toString(),
        "upn",
        player.username(),
        "groups",
        roles(player),
        "iat",
        issuedAt.getEpochSecond(),
        "exp",
        expiresAt.getEpochSecond(),
        GUEST,
        player.guest(),
        EPOCH,
        player.tokenEpoch(),
        VERSION,
        player.version(),
        BOT,
        player.bot());
  }

  /** The claims of a token for which an API token was traded. */
  public static Map<String, Object> apiClaims(Player player, Instant issuedAt, Instant expiresAt) {
    Map<String, Object> claims = new HashMap<>(claims(player, issuedAt, expiresAt));

    claims.put(API, true);
    return claims;
  }

  static List<String> roles(Player player) {
    List<String> roles = new ArrayList<>(List.of("player"));
    if (player.admin()) {
      roles.add(ADMIN);
    }
    if (player.moderator()) {
      roles.add(MODERATOR);
    }
    if (player.staff()) {
      roles.add(STAFF);
    }
    return roles;
  }

  static AccessToken read(String keyId, JsonWebToken jwt) {
    Player player =
        new Player(
            UUID.fromString(jwt.getSubject()),
            jwt.getName(),
            Player.Status.ACTIVE,
            Boolean.parseBoolean(text(jwt, GUEST)),
            jwt.getGroups().contains(ADMIN),
            Integer.parseInt(text(jwt, EPOCH)),
            Integer.parseInt(text(jwt, VERSION)),
            Boolean.parseBoolean(text(jwt, BOT)),
            jwt.getGroups().contains(MODERATOR));
    return new AccessToken(
        keyId,
        player,
        Instant.ofEpochSecond(jwt.getExpirationTime()),
        Boolean.parseBoolean(text(jwt, API)),
        WireFormat.id(text(jwt, LOGIN)));
  }

  private static String text(JsonWebToken jwt, String claim) {
    return String.valueOf(jwt.<Object>getClaim(claim));
  }
}
