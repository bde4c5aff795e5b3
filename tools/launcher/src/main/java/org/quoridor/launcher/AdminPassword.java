package org.quoridor.launcher;

import io.vertx.core.json.JsonObject;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.quoridor.cli.OperatorError;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Login;

/**
 * Gives {@code admin} a random password at first start, unless the operator chose one, and shows it
 * once.
 */
final class AdminPassword {
  private static final String CHOSEN = "QUORIDOR_ADMIN_PASSWORD";

  /** Kept until it has been shown, so that a first start that is cut short does not lose it. */
  private final Path unshown;

  AdminPassword(DataDirectory data) {
    unshown = data.run("unshown-admin-password");
    Settings.get(CHOSEN)
        .map(password -> password.codePointCount(0, password.length()))
        .filter(length -> length < 8 || length > 128)
        .ifPresent(
            length -> {
              throw new OperatorError(
                  CHOSEN + " must be 8 to 128 characters; it has " + length + ".");
            });
  }

  /** The password for rating-service to create {@code admin} with, unless that has been done. */
  Map<String, String> settings(Login rating) {
    if (!Files.exists(unshown)) {
      if (adminExists(rating)) {
        return Map.of();
      }
      Folders.write(unshown, Login.randomPassword());
    }
    return Map.of("QUORIDOR_FIRST_ADMIN_PASSWORD", Folders.read(unshown));
  }

  private static boolean adminExists(Login rating) {
    try (Connection connection = rating.connect();
        Statement sql = connection.createStatement()) {
      return sql.executeQuery("select where to_regclass('rating.accounts') is not null").next()
          && sql.executeQuery("select from rating.accounts where name_key = 'admin'").next();
    } catch (SQLException e) {
      throw new OperatorError(
          "Cannot read the accounts as %s: %s".formatted(rating, e.getMessage()), e);
    }
  }

  /** Logs in with the password to learn whether rating-service used it, and prints it if so. */
  void showIfNew(URI server) {
    if (!Files.exists(unshown)) {
      return;
    }
    String password = Folders.read(unshown);
    HttpRequest login =
        HttpRequest.newBuilder(server.resolve("/api/v1/auth/login"))
            .POST(
                HttpRequest.BodyPublishers.ofString(
                    new JsonObject().put("username", "admin").put("password", password).encode()))
            .timeout(Duration.ofSeconds(30))
            .build();
    try {
      int status =
          Settings.get(CHOSEN).isPresent()
              ? 401
              : HttpClient.newHttpClient()
                  .sendAsync(login, HttpResponse.BodyHandlers.discarding())
                  .join()
                  .statusCode();
      if (status == 200) {
        System.out.println("The password of the user admin, shown only this once: " + password);
      }
      if (status == 200 || status == 401) {
        Folders.delete(unshown);
      }
    } catch (CompletionException e) {
      throw new OperatorError("The server did not answer at " + server + ": " + e.getCause(), e);
    }
  }
}
