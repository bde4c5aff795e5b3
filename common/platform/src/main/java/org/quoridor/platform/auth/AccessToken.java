package org.quoridor.platform.auth;

import io.smallrye.jwt.auth.principal.DefaultJWTCallerPrincipal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jose4j.jwt.JwtClaims;
import org.quoridor.contracts.Player;

/**
 * A correctly signed token. {@link TokenVerifier#current} checks expiry and revocation.
 *
 * @param issuedTo the player as they were when it was issued
 */
public record AccessToken(String keyId, Player issuedTo, Instant expiresAt) {
  public static final String ISSUER = "quoridor";
  public static final String ADMIN = "admin";

  private static final String GUEST = "guest";
  private static final String EPOCH = "epoch";
  private static final String VERSION = "ver";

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
        player.version());
  }

  private static List<String> roles(Player player) {
    return player.admin() ? List.of("player", ADMIN) : List.of("player");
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
            Integer.parseInt(text(jwt, VERSION)));
    return new AccessToken(keyId, player, Instant.ofEpochSecond(jwt.getExpirationTime()));
  }

  private static String text(JsonWebToken jwt, String claim) {
    return String.valueOf(jwt.<Object>getClaim(claim));
  }

  /** The caller of a request, with the roles that they have now rather than those in the token. */
  static final class Principal extends DefaultJWTCallerPrincipal {
    final Player player;

    Principal(Player player) {
      super(identity(player));
      this.player = player;
    }

    private static JwtClaims identity(Player player) {
      JwtClaims claims = new JwtClaims();
      claims.setSubject(player.id().toString());
      claims.setStringListClaim("groups", roles(player));
      return claims;
    }
  }
}
