package org.quoridor.platform.api;

/** The error codes that any service may answer with. */
public enum CommonError implements ErrorCode {
  BAD_REQUEST(400, "The body or a parameter is malformed or out of range."),
  UNAUTHENTICATED(401, "The route needs an access token."),
  INVALID_TOKEN(401, "The access token was not issued by this server."),
  TOKEN_EXPIRED(401, "The access token has expired: refresh it."),
  TOKEN_REVOKED(401, "The access token was withdrawn: refresh it, or log in again."),
  FORBIDDEN(403, "The caller may not do this."),
  BANNED(403, "The account is banned."),
  GUESTS_OFF(403, "This server has no guests: log in, or sign up."),
  NOT_FOUND(404, "There is no such route or thing."),
  METHOD_NOT_ALLOWED(405, "The route does not take this HTTP method."),
  REQUEST_TIMEOUT(408, "The request did not arrive whole within 10 seconds."),
  WRONG_STATE(409, "The action does not apply to its subject as that now stands."),
  TOO_LARGE(413, "The body is larger than 64 KiB, or a logo than 1 MiB."),
  URI_TOO_LONG(414, "The request line is longer than 4 KiB."),
  RATE_LIMITED(429, "Too many requests: wait for Retry-After seconds."),
  HEADERS_TOO_LARGE(431, "The headers are larger than 16 KiB."),
  INTERNAL_ERROR(500, "A fault in the server. No input should cause it."),
  UNAVAILABLE(503, "A part of the server is down: retry after Retry-After seconds.");

  private final int status;
  private final String meaning;

  CommonError(int status, String meaning) {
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
