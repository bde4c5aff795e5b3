package org.quoridor.launcher;

import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.cli.ResourceScope;
import org.quoridor.gateway.Gateway;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the whole server on this machine. */
@Command(
    name = "up",
    description = "Start PostgreSQL, the three services and the gateway. Ctrl-C stops them.")
final class UpCommand implements Runnable {
  private static final Duration START_TIMEOUT = Duration.ofMinutes(10);

  @Mixin private ListenOptions listen;
  @Mixin private DataDirectory data;

  @Option(names = "--replicas", description = "Processes of each service, 1 to 3 (default: 1).")
  private int replicas = 1;

  @Option(
      names = "--dev",
      paramLabel = "SERVICE",
      description = "In a checkout, run game, rating or matchmaking with live reload.")
  private @Nullable String dev;

  @Override
  public void run() {
    if (replicas < 1 || replicas > ServiceSupervisor.MAX_REPLICAS) {
      throw new OperatorError(
          "--replicas must be from 1 to " + ServiceSupervisor.MAX_REPLICAS + ".");
    }
    Service devService = dev == null ? null : devService(dev);
    AdminPassword admin = new AdminPassword(data);
    boolean backUp = AutomaticBackups.enabled();
    try (ResourceScope scope = new ResourceScope()) {
      data.lock(scope);
      LogRotator.start(data, scope);
      ServiceSupervisor supervisor = new ServiceSupervisor(replicas, devService, data);
      Gateway gateway =
          scope.open(
              () -> listen.open(supervisor.addresses(), OptionalInt.of(supervisor.innerPort())),
              Gateway::close);
      Folders.write(
          scope.open(() -> data.run("launcher.pid"), Folders::delete),
          String.valueOf(ProcessHandle.current().pid()));
      if (devService != null) {
        System.out.printf(
            "%s reloads when you save. Its log: %s%n", devService, data.log(devService.toString()));
      }
      Optional<Login> shared =
          Databases.separate() ? Optional.empty() : Optional.of(Databases.shared(data, scope));
      Map<Service, Login> logins = Databases.provision(shared);
      StagedServices staged = StagedServices.open(data, scope);
      Optional<AutomaticBackups> backups =
          shared.filter(owner -> backUp).map(owner -> new AutomaticBackups(data, owner));
      backups.ifPresent(AutomaticBackups::beforeMigrations);
      Map<String, String> settings =
          admin.settings(Objects.requireNonNull(logins.get(Service.RATING)));
      scope.open(() -> supervisor.start(staged, logins, settings), ServiceSupervisor::stop);
      if (!SupervisedProcess.awaitStartup(
          supervisor.children(), gateway::allReady, START_TIMEOUT)) {
        throw new OperatorError("The services did not become ready: see " + data.log("*") + ".");
      }
      supervisor.keepAlive();
      if (Processes.newSession().isEmpty()) {
        System.out.println(
            "Without setsid or perl, Ctrl-C stops everything at once: use SIGTERM to drain first.");
      }
      backups.ifPresent(it -> it.startNightly(gateway, scope));
      if (backUp && shared.isEmpty()) {
        System.out.println(
            "Services with databases of their own are not backed up: use PostgreSQL's tools.");
      }
      admin.showIfNew(listen.url());
      System.out.println("The API and the admin's dashboard: " + listen.url() + "/q/swagger-ui");
      System.out.println("Ready: " + listen.url());
      scope.await();
    }
  }

  private Service devService(String name) {
    if (replicas != 1 || !Files.exists(Installation.home().resolve("pom.xml"))) {
      throw new OperatorError("--dev needs a checkout of the sources, and one replica.");
    }
    return Stream.of(Service.values())
        .filter(service -> service.key().equals(name))
        .findFirst()
        .orElseThrow(() -> OperatorError.badArgument("--dev must be game, rating or matchmaking."));
  }
}
