package org.quoridor.workbench.chaos;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import org.quoridor.postgres.Login;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Api;

/** A new account, which logs in again before its access token expires. */
final class RenewedLogin {
  private static final Duration LOGIN_EVERY = Duration.ofMinutes(15);

  private final Api api;
  private final JsonObject credentials;
  private Account account;
  private long loggedInAt = System.nanoTime();

  RenewedLogin(Api api, String name) {
    this.api = api;
    credentials = JsonObject.of("username", name, "password", Login.randomPassword());
    account = Account.of(api.await(() -> api.post("/auth/register", null, credentials)).expect());
  }

  Account account() {
    if (System.nanoTime() - loggedInAt > LOGIN_EVERY.toNanos()) {
      account =
          Account.of(
              api.awaitAnswer(() -> api.post("/auth/login", null, credentials), Player.RETRY)
                  .expect());
      loggedInAt = System.nanoTime();
    }
    return account;
  }
}
