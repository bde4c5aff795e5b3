package org.quoridor.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import org.postgresql.PGConnection;
import org.quoridor.postgres.Cluster;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.Answer;

/**
 * What the second release stored, from the records in {@code release-2}, as if it had just stopped.
 */
final class SecondReleaseData {
  private static final Instant RECORDED_AT = Instant.parse("2026-12-31T04:04:57Z");

  /**
   * A time on the wall clock, in a row or in JSON. Play time counts from 1970, and stays as it is.
   */
  private static final Pattern TIME =
      Pattern.compile("(202\\d-\\d\\d-\\d\\d)([ T])(\\d\\d:\\d\\d:\\d\\d)");

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+):?([^}]*)}}");

  final ReleaseSecrets secrets = new ReleaseSecrets();
  final String apiToken = "qdr_" + Login.randomPassword();
  final String recoveryCode = UUID.randomUUID().toString().replace("-", "").substring(0, 20);
  private final long shiftSeconds = Duration.between(RECORDED_AT, Instant.now()).toSeconds();

  /** What the release answered, by caller and path, without the fields that change with time. */
  JsonNode answers() throws IOException {
    return Answer.parse(file("answers.json"));
  }

  void writeBackup(Path file) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.setComment("Quoridor Server backup, format 1");
      for (Map.Entry<String, String> entry : entries().entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
  }

  /** Makes a data directory with the release's roles, each of which owns its schema. */
  void writeDirectory(Path directory) throws Exception {
    Cluster cluster = new Cluster(Files.createDirectories(directory), Processes.freePort());
    Process server = cluster.startAndWait(directory.resolve("first.log"));
    try (Connection connection = cluster.login().connect();
        Statement sql = connection.createStatement()) {
      sql.setEscapeProcessing(false);
      sql.execute(file("roles.sql"));
      for (Map.Entry<String, String> entry : entries().entrySet()) {
        String[] schemaAndName = entry.getKey().split("/");
        sql.execute("set role quoridor_postgres_" + schemaAndName[0]);
        if (schemaAndName[1].endsWith(".tsv")) {
          connection
              .unwrap(PGConnection.class)
              .getCopyAPI()
              .copyIn(
                  "copy " + schemaAndName[1].replace(".tsv", "") + " from stdin",
                  new StringReader(entry.getValue()));
        } else {
          sql.execute(entry.getValue());
        }
      }
    } finally {
      Processes.stop(server.toHandle(), Cluster.STOP_SIGNAL, Duration.ofSeconds(30));
    }
  }

  private Map<String, String> entries() throws IOException {
    String text =
        PLACEHOLDER
            .matcher(file("backup.txt").replaceFirst("(?s)^.*?\n(?==== )", ""))
            .replaceAll(found -> Matcher.quoteReplacement(secret(found.group(1), found.group(2))));
    Map<String, String> entries = new LinkedHashMap<>();
    Stream.of(text.split("(?m)^=== "))
        .skip(1)
        .map(entry -> entry.split("\n", 2))
        .forEach(entry -> entries.put(entry[0], entry[1]));
    return entries;
  }

  private String secret(String kind, String username) {
    return switch (kind) {
      case "passwordHash" -> secrets.passwordHash();
      case "recoveryHash" -> ReleaseSecrets.digest("recovery:" + recoveryCode);
      case "apiTokenHash" -> ReleaseSecrets.digest(apiToken);
      case "refreshTokenHash" -> ReleaseSecrets.digest(secrets.refreshToken(username));
      case "deviceTokenHash" -> ReleaseSecrets.digest(Login.randomPassword());
      case "keyId" -> secrets.keyId();
      case "privateKey" -> secrets.privateKey();
      case "publicKeys" -> secrets.publicKeys();
      default -> throw new IllegalArgumentException(kind);
    };
  }

  /** A record, with its times moved to now. */
  private String file(String name) throws IOException {
    return TIME.matcher(IOUtils.resourceToString("/release-2/" + name, UTF_8))
        .replaceAll(
            time ->
                LocalDateTime.parse(time.group(1) + "T" + time.group(3))
                    .plusSeconds(shiftSeconds)
                    .format(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
                    .replace("T", time.group(2)));
  }
}
