package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.DatabaseClient;
import org.quoridor.workbench.client.ServerStack;

/** A server on a database of the operator's, with secrets of the operator's choosing. */
class ExternalDatabaseIT {
  private static final String EXPRESSIONS = "$$ ${HOME}${none:x},$";

  @Test
  void secretsArriveUnchangedAndABackupTakesTheSameUrl(@TempDir Path folder) {
    String databasePassword = Login.randomPassword() + "\\" + EXPRESSIONS;
    String adminPassword = Login.randomPassword() + "пароль" + EXPRESSIONS;
    Login host = Shared.server().stack().database();
    // This owner cannot create roles, so the services themselves log in with its password.
    new DatabaseClient(host).run("create role lodger login password '" + databasePassword + "'");
    new DatabaseClient(host).run("create database lodging owner lodger");
    String url =
        "postgresql://lodger:%s@%slodging?ApplicationName=x"
            .formatted(
                URLEncoder.encode(databasePassword, StandardCharsets.UTF_8).replace("+", "%20"),
                host.url().replaceAll("^jdbc:postgresql://|postgres$", ""));
    Map<String, String> settings =
        Map.of(
            "QUORIDOR_DATABASE_URL", url, "QUORIDOR_ADMIN_PASSWORD", adminPassword, "LC_ALL", "C");

    try (Server server = new Server(settings, 1)) {
      ServerStack stack = server.stack().start();

      server.login("admin", adminPassword).http().get("/admin/games/overview").is(200);
      server.queue("{}", List.of(server.guest(), server.guest())).play("e2").has("/ply", 1);
      assertThat(
              Processes.run(
                      ServerStack.command(
                          settings, "backup", "--data", stack.data(), folder.resolve("b")),
                      settings)
                  .output())
          .startsWith("Backed up");
    }
    new DatabaseClient(host).run("drop database lodging with (force)");
  }
}
