package org.quoridor.system.browser;

import io.restassured.RestAssured;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.quoridor.postgres.Processes;
import org.quoridor.system.Daemon;
import org.quoridor.testing.Answer;

/** WebKitGTK's MiniBrowser on a virtual screen, driven over WebDriver. */
final class WebKitTab implements Tab {
  private final int port = Processes.freePort();
  private final Daemon screen;
  private final Daemon driver;
  private final String session;

  WebKitTab(Path folder) throws IOException {
    screen =
        new Daemon(
            Files.createDirectory(folder.resolve("screen")),
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x1024x24");
    Supplier<Optional<String>> display =
        () -> screen.output().lines().filter(line -> line.matches("\\d+")).findFirst();
    screen.await(() -> display.get().isPresent());
    driver =
        new Daemon(
            folder,
            "env",
            "DISPLAY=:" + display.get().orElseThrow(),
            "WebKitWebDriver",
            "--port=" + port);
    driver.await(() -> RestAssured.given().port(port).get("/status").statusCode() == 200);
    session = "/session/" + post("/session", "{\"capabilities\": {}}").text("/value/sessionId");
  }

  private Answer post(String path, String body) {
    return new Answer(
            RestAssured.given()
                .port(port)
                .contentType("application/json; charset=utf-8")
                .body(body)
                .post(path))
        .is(200);
  }

  @Override
  public void open(String url) {
    post(session + "/url", JsonObject.of("url", url).encode());
  }

  @Override
  public String evaluate(String expression) {
    return post(
            session + "/execute/sync",
            JsonObject.of("script", "return " + expression, "args", List.of()).encode())
        .text("/value");
  }

  @Override
  public void hover(int x, int y) {
    moveMouse(x, y, "");
  }

  @Override
  public void click(int x, int y) {
    moveMouse(
        x,
        y,
        """
        , {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
        """);
  }

  private void moveMouse(int x, int y, String thenActions) {
    post(
        session + "/actions",
        """
        {"actions": [{"type": "pointer", "id": "mouse", "actions": [
          {"type": "pointerMove", "x": %d, "y": %d}%s]}]}
        """
            .formatted(x, y, thenActions));
  }

  @Override
  public void close() {
    try (screen;
        driver) {
      RestAssured.given().port(port).delete(session);
    }
  }
}
