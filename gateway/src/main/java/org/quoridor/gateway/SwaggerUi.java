package org.quoridor.gateway;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;

/** The OpenAPI UI's files. */
final class SwaggerUi {
  private static final String ROOT = "/q/swagger-ui";
  private static final String POLICY =
      "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors"
          + " 'none'";

  private record File(String type, Buffer content) {}

  private final Map<String, File> files;

  SwaggerUi() {
    String webjar = "/META-INF/resources/webjars/swagger-ui/" + webjarVersion() + "/";
    File page = new File("text/html", read("swagger-ui.html"));
    files =
        Map.of(
            ROOT,
            page,
            ROOT + "/",
            page,
            ROOT + "/start.js",
            new File("text/javascript", read("swagger-ui-start.js")),
            ROOT + "/login.js",
            new File("text/javascript", read("login.js")),
            ROOT + "/links.js",
            new File("text/javascript", read("links.js")),
            ROOT + "/bundle.js",
            new File("text/javascript", read(webjar + "swagger-ui-bundle.js")),
            ROOT + "/style.css",
            new File("text/css", read(webjar + "swagger-ui.css")));
  }

  /** Returns whether the path is one of the UI's. */
  boolean send(String path, HttpServerResponse response) {
    File file = files.get(path);
    if (file != null) {
      response
          .putHeader("Content-Type", file.type() + "; charset=UTF-8")
          .putHeader("Content-Security-Policy", POLICY)
          .end(file.content());
    }
    return file != null;
  }

  private static String webjarVersion() {
    return read("/META-INF/maven/org.webjars/swagger-ui/pom.properties")
        .toString()
        .replaceFirst("(?s).*version=(\\S+).*", "$1");
  }

  static Buffer read(String resource) {
    try (InputStream in =
        Objects.requireNonNull(SwaggerUi.class.getResourceAsStream(resource), resource)) {
      return Buffer.buffer(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
