package org.quoridor.gateway;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import java.util.Objects;

/** What a browser gets in place of a 503's JSON: a page that loads its address again. */
final class WaitingPage {
  private static final String HTML =
      """
      <!doctype html>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="light dark">
      <meta http-equiv="refresh" content="2">
      <title>…</title>
      <body style="margin: 30vh 1rem 0; font: 1.1rem/1.5 system-ui, sans-serif; text-align: center">
      <p lang="en">The server is away for a moment. This page will open by itself.
      <p lang="ru">Сервер ненадолго недоступен. Страница откроется сама.
      <p lang="fa" dir="rtl">سرور لحظه‌ای در دسترس نیست. این صفحه خودش باز می‌شود.
      """;

  private WaitingPage() {}

  /** Sends the page to a browser that opens one, and the problem to any other client. */
  static void sendOr(Problem unavailable, HttpServerRequest request) {
    String accept = Objects.requireNonNullElse(request.getHeader(HttpHeaders.ACCEPT), "");
    if (accept.startsWith("text/html") && !request.path().startsWith("/api/")) {
      request
          .response()
          .setStatusCode(unavailable.status())
          .putHeader("Retry-After", "2")
          .putHeader("Cache-Control", "no-store")
          .putHeader("Content-Type", "text/html; charset=utf-8")
          .end(HTML);
    } else {
      unavailable.send(request.response());
    }
  }
}
