package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.quoridor.launcher.Installation;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Processes;

/**
 * Runs a proxy on loopback with the file in {@code deploy/proxy}. Only what an operator would fill
 * in is replaced: names, ports and certificates.
 */
enum ReverseProxy {
  NGINX("nginx", "certificate.pem") {
    @Override
    Daemon start(Path folder, int port, URI gateway) {
      Daemon.assumeInstalled("openssl");
      Path key = folder.resolve("key.pem");
      Processes.Result made =
          Processes.run(
              List.of(
                  "sh",
                  "-c",
                  "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost"
                      + " -keyout \"$0\" -out \"$1\"",
                  key.toString(),
                  certificate(folder).toString()),
              Map.of());
      assertThat(made.succeeded()).as(made.output()).isTrue();
      Folders.write(
          folder.resolve("site.conf"),
          shipped("nginx.conf", gateway)
              .replaceAll("/etc/\\S+/fullchain.pem", "certificate.pem")
              .replaceAll("/etc/\\S+/privkey.pem", "key.pem")
              .replace("play.example.org", "localhost")
              .replace("listen 80", "listen 127.0.0.1:" + Processes.freePort())
              .replace("listen 443", "listen 127.0.0.1:" + port));
      Path main = folder.resolve("nginx.conf");
      Folders.write(
          main,
          """
          daemon off;
          pid nginx.pid;
          error_log stderr;
          events {}
          http {
            access_log off;
            client_body_temp_path temp;
            proxy_temp_path temp;
            fastcgi_temp_path temp;
            uwsgi_temp_path temp;
            scgi_temp_path temp;
            include site.conf;
          }
          """);
      return new Daemon(folder, "nginx", "-p", folder.toString(), "-c", main.toString());
    }
  },

  CADDY("caddy", "caddy/pki/authorities/local/root.crt") {
    @Override
    Daemon start(Path folder, int port, URI gateway) {
      Path main = folder.resolve("Caddyfile");
      // Its certificate is from an authority of its own, which it must not install on this machine.
      Folders.write(
          main,
          """
          {
            admin off
            local_certs
            skip_install_trust
            auto_https disable_redirects
            default_bind 127.0.0.1
          }
          """
              + shipped("Caddyfile", gateway).replace("play.example.org", "localhost:" + port));
      return new Daemon(folder, "caddy", "run", "--config", main.toString());
    }
  };

  final String program;
  private final String certificate;

  ReverseProxy(String program, String certificate) {
    this.program = program;
    this.certificate = certificate;
  }

  /** Has the proxy serve {@code https://localhost:port}. */
  abstract Daemon start(Path folder, int port, URI gateway);

  Path certificate(Path folder) {
    return folder.resolve(certificate);
  }

  /** TLS that trusts the started proxy, and nothing else. */
  SSLContext trust(Path folder) throws IOException, GeneralSecurityException {
    KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
    trusted.load(null, null);
    try (InputStream pem = Files.newInputStream(certificate(folder))) {
      trusted.setCertificateEntry(
          program, CertificateFactory.getInstance("X.509").generateCertificate(pem));
    }
    TrustManagerFactory managers =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    managers.init(trusted);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(null, managers.getTrustManagers(), null);
    return tls;
  }

  private static String shipped(String file, URI gateway) {
    return Folders.read(Installation.home().resolve("deploy/proxy").resolve(file))
        .replace("127.0.0.1:8080", gateway.getAuthority());
  }
}
