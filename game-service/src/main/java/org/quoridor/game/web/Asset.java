package org.quoridor.game.web;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** One file of the browser client, compressed once and held in memory. */
record Asset(String type, Buffer plain, Buffer gzipped) {
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "svg", "image/svg+xml",
          "png", "image/png",
          "webmanifest", "application/manifest+json");

  /** Matches gzip in Accept-Encoding, unless it has q=0. */
  private static final Pattern ACCEPTS_GZIP =
      Pattern.compile("\\bgzip\\b(?! *; *q=0(\\.0*)? *(,|$))", Pattern.CASE_INSENSITIVE);

  static Asset of(String name, byte[] content) {
    String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1));
    return new Asset(
        type == null ? "application/octet-stream" : type, Buffer.buffer(content), gzip(content));
  }

  void sendTo(HttpServerRequest request) {
    HttpServerResponse response =
        request
            .response()
            .putHeader(HttpHeaders.CONTENT_TYPE, type)
            .putHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING)
            .putHeader("X-Content-Type-Options", "nosniff");
    String accepted = request.getHeader(HttpHeaders.ACCEPT_ENCODING);
    if (accepted != null
        && ACCEPTS_GZIP.matcher(accepted).find()
        && gzipped.length() < plain.length()) {
      response.putHeader(HttpHeaders.CONTENT_ENCODING, "gzip").end(gzipped);
    } else {
      response.end(plain);
    }
  }

  private static Buffer gzip(byte[] content) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Buffer.buffer(bytes.toByteArray());
  }
}
