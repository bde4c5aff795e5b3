package org.quoridor.launcher;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.gateway.Cors;
import org.quoridor.gateway.Gateway;
import org.quoridor.gateway.Service;
import org.quoridor.gateway.TrustedProxies;
import picocli.CommandLine.Option;

/** The options that say where the gateway listens. */
final class ListenOptions {
  @Option(names = "--port", description = "The port to listen on (default: ${DEFAULT-VALUE}).")
  private int port = 8080;

  @Option(names = "--host", description = "The address to listen on (default: ${DEFAULT-VALUE}).")
  private String host = "127.0.0.1";

  @Option(
      names = "--metrics-port",
      description = "A port of --host that serves only the gateway's /q/metrics (default: none).")
  private @Nullable Integer metricsPort;

  Gateway open(Map<Service, List<URI>> replicas, OptionalInt innerPort) {
    if (port < 1 || port > 65_535) {
      throw new OperatorError("--port must be from 1 to 65535.");
    }
    if (metricsPort != null && (metricsPort < 1 || metricsPort > 65_535 || metricsPort == port)) {
      throw new OperatorError("--metrics-port must be from 1 to 65535, and differ from --port.");
    }
    OptionalInt metrics = metricsPort == null ? OptionalInt.empty() : OptionalInt.of(metricsPort);
    TrustedProxies proxies = Settings.list("QUORIDOR_TRUSTED_PROXIES", TrustedProxies::new);
    Cors cors = Settings.list("QUORIDOR_CORS_ORIGINS", Cors::new);
    try {
      return Gateway.open(
          new Gateway.Options(host, port, innerPort, metrics, replicas, proxies, cors));
    } catch (Gateway.MetricsPortException e) {
      throw new OperatorError(e.getMessage() + ": choose another --metrics-port.", e);
    } catch (IOException e) {
      throw new OperatorError(
          String.valueOf(e.getMessage()).contains("in use")
              ? "Port %d is in use: stop what listens there, or choose another with --port."
                  .formatted(port)
              : "Cannot listen on %s port %d (%s): choose another --host or --port."
                  .formatted(host, port, String.valueOf(e.getMessage()).strip()),
          e);
    }
  }

  /** An address at which this machine reaches the gateway. */
  URI url() {
    String name = host.equals("0.0.0.0") || host.equals("::") ? "127.0.0.1" : host;
    return URI.create("http://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + port);
  }
}
