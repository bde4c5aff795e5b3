package org.quoridor.rating.account;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What a player gets for logging in. */
public record Session(
    @Schema(description = "Send it as `Authorization: Bearer <accessToken>`.") String accessToken,
    @Schema(description = "Good for one refresh within 90 days.") String refreshToken,
    @Schema(description = "The life of the access token.", examples = "1800") long expiresInSeconds,
    SessionPlayer player,
    @Schema(
            nullable = true,
            description =
                "From register and login. Keep it after a logout, and send it with the next login:"
                    + " that then succeeds even while strangers are guessing the password.")
        @Nullable String deviceToken,
    @Schema(
            nullable = true,
            description = "From register and recover, this once: it replaces a lost password.")
        @Nullable String recoveryCode) {

  Session withRecoveryCode(String code) {
    return new Session(accessToken, refreshToken, expiresInSeconds, player, deviceToken, code);
  }

  /** Whose session it is. */
  public record SessionPlayer(
      String id,
      @Schema(examples = "ada") String username,
      boolean guest,
      boolean admin,
      boolean moderator,
      boolean bot) {}
}
