package org.quoridor.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.smallrye.config.EnvConfigSource;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.config.Config;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiteralSecretsTest {
  private static final String SECRET = " pa$$word${HOME}${missing:x}\\$,${aes::y} $";

  /** The services' own defaults, under the environment. */
  private static Config config(Map<String, String> environment) {
    return new SmallRyeConfigBuilder()
        .addPropertiesSources()
        .withSources(new EnvConfigSource(environment, EnvConfigSource.ORDINAL))
        .addDefaultInterceptors()
        .addDiscoveredInterceptors()
        .build();
  }

  @ParameterizedTest
  @CsvSource({
    "QUORIDOR_ADMIN_PASSWORD, quoridor.admin-password",
    "QUORIDOR_FIRST_ADMIN_PASSWORD, quoridor.first-admin-password",
    "QUORIDOR_DB_USER, quarkus.datasource.username",
    "QUORIDOR_DB_PASSWORD, quarkus.datasource.password",
    "QUORIDOR_DB_PASSWORD, quarkus.datasource.events.password",
    "QUORIDOR_DB_PASSWORD, quarkus.flyway.password",
    "KAFKA_SASL_JAAS_CONFIG, kafka.sasl.jaas.config",
    "KAFKA_SSL_KEYSTORE_PASSWORD, KAFKA_SSL_KEYSTORE_PASSWORD",
    "QUARKUS_OTEL_EXPORTER_OTLP_HEADERS, quarkus.otel.exporter.otlp.headers"
  })
  void aSecretArrivesUnchanged(String variable, String property) {
    assertThat(config(Map.of(variable, SECRET)).getValue(property, String.class)).isEqualTo(SECRET);
  }

  @Test
  void soDoesEveryShortMixOfSpecialCharacters() {
    List<String> secrets = new ArrayList<>(List.of(""));
    for (int i = 0; secrets.get(i).length() < 4; i++) {
      for (String character : List.of("$", "\\", "{", "}", ":", "a")) {
        secrets.add(secrets.get(i) + character);
      }
    }

    assertThat(secrets.subList(1, secrets.size()))
        .allSatisfy(
            secret ->
                assertThat(
                        config(Map.of("QUORIDOR_DB_PASSWORD", secret))
                            .getValue("quarkus.datasource.password", String.class))
                    .isEqualTo(secret));
  }

  @Test
  void aUrlIsLiteralOnlyIfItHoldsAPassword() {
    assertThat(jdbcUrl("jdbc:postgresql://db/q?password=a$${HOST}"))
        .isEqualTo("jdbc:postgresql://db/q?password=a$${HOST}");
    assertThat(jdbcUrl("jdbc:postgresql://${HOST}/q")).isEqualTo("jdbc:postgresql://db/q");
  }

  private static String jdbcUrl(String given) {
    return config(Map.of("QUORIDOR_DB_URL", given, "HOST", "db"))
        .getValue("quarkus.datasource.jdbc.url", String.class);
  }

  @Test
  void aSecretThatJavaCouldNotDecodeIsRefused() {
    Config config = config(Map.of("QUORIDOR_ADMIN_PASSWORD", "open\uFFFD\uFFFDsesame"));

    assertThatThrownBy(() -> config.getValue("quoridor.admin-password", String.class))
        .hasMessageContainingAll("quoridor.admin-password", "LC_ALL=C.UTF-8")
        .hasMessageNotContaining("sesame");
  }
}
