package org.quoridor.system.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The machine's own Chromium, started once for all tests. It ends with this JVM. */
final class Chromium {
  private static final String SETTING = "QUORIDOR_CHROMIUM";

  private static Browser browser;

  private Chromium() {}

  static synchronized Browser browser() {
    if (browser == null) {
      Playwright playwright =
          Playwright.create(
              new Playwright.CreateOptions()
                  .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
      browser =
          playwright
              .chromium()
              .launch(
                  new BrowserType.LaunchOptions()
                      .setExecutablePath(program())
                      .setArgs(List.of("--disable-gpu", "--disable-quic")));
    }
    return browser;
  }

  private static Path program() {
    return Optional.ofNullable(System.getenv(SETTING))
        .map(Path::of)
        .or(
            () ->
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .flatMap(
                        folder ->
                            Stream.of("chromium", "chromium-browser", "google-chrome")
                                .map(name -> Path.of(folder, name)))
                    .filter(Files::isExecutable)
                    .findFirst())
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "Install Chromium, or give its path in " + SETTING + "."));
  }
}
