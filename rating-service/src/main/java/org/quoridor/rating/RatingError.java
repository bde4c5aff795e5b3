package org.quoridor.rating;

import org.quoridor.platform.api.ErrorCode;

/** The error codes of rating-service. */
public enum RatingError implements ErrorCode {
  INVALID_USERNAME(400, "The username breaks the rules for names."),
  INVALID_PASSWORD(400, "A password is 8 to 128 characters."),
  INVALID_CREDENTIALS(401, "The username or the password is wrong."),
  INVALID_REFRESH_TOKEN(401, "The refresh token is unknown, expired or revoked: log in again."),
  INVALID_API_TOKEN(401, "The API token is unknown or revoked."),
  INVALID_RECOVERY_CODE(
      401, "The username or the recovery code is wrong, or the code has been used."),
  SIGN_UP_CLOSED(403, "Signing up needs an invitation that is still good."),
  LIST_FULL(
      409,
      "The caller has as many follows, blocks, API tokens or open reports as is allowed; see"
          + " limit."),
  USERNAME_TAKEN(409, "The username, or one that looks like it, is taken or reserved.");

  private final int status;
  private final String meaning;

  RatingError(int status, String meaning) {
    this.status = status;
    this.meaning = meaning;
  }

  @Override
  public int status() {
    return status;
  }

  @Override
  public String meaning() {
    return meaning;
  }
}
