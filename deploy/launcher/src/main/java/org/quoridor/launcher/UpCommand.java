package org.quoridor.launcher;

import java.time.Duration;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.quoridor.gateway.Gateway;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.OperatorError;
import org.quoridor.postgres.Processes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the whole server on this machine. */
@Command(
    name = "up",
    description = "Start PostgreSQL, the three services and the gateway. Ctrl-C stops them.")
final class UpCommand implements Callable<Integer> {
  private static final Duration START_PATIENCE = Duration.ofMinutes(10);

  /** More would need more connections than the private PostgreSQL takes. */
  private static final int MAX_REPLICAS = 3;

  @Mixin private Listener listener;
  @Mixin private DataDirectory data;

  @Option(names = "--replicas", description = "Processes of each service, 1 to 3 (default: 1).")
  private int replicas = 1;

  @Override
  public Integer call() throws InterruptedException {
    if (replicas < 1 || replicas > MAX_REPLICAS) {
      throw new OperatorError("--replicas must be from 1 to " + MAX_REPLICAS + ".");
    }
    AdminPassword admin = new AdminPassword(data);
    try (Lifetime lifetime = new Lifetime()) {
      data.lock(lifetime);
      Fleet fleet = new Fleet(replicas, data);
      Gateway gateway =
          lifetime.open(
              () -> listener.open(fleet.addresses(), OptionalInt.of(fleet.innerPort())),
              Gateway::close);
      Folders.write(
          lifetime.open(() -> data.run("launcher.pid"), Folders::delete),
          String.valueOf(ProcessHandle.current().pid()));
      Map<Service, Login> logins = Databases.provision(data, lifetime);
      lifetime.open(() -> fleet.start(logins, admin.settings()), Fleet::stop);
      awaitReady(gateway, fleet);
      fleet.keepAlive();
      if (Processes.newSession().isEmpty()) {
        System.out.println(
            "Without setsid or perl, Ctrl-C stops everything at once: use SIGTERM to drain first.");
      }
      admin.showIfNew(listener.url());
      System.out.println("The API and the admin's dashboard: " + listener.url() + "/q/swagger-ui");
      System.out.println("Ready: " + listener.url());
      lifetime.await();
    }
    return 0;
  }

  private void awaitReady(Gateway gateway, Fleet fleet) {
    long deadline = System.nanoTime() + START_PATIENCE.toNanos();
    while (!gateway.allReady()) {
      fleet.children().forEach(Child::checkAlive);
      if (System.nanoTime() - deadline > 0) {
        throw new OperatorError("The services did not become ready: see " + data.log("*") + ".");
      }
      Processes.pause(Duration.ofMillis(100));
    }
  }
}
