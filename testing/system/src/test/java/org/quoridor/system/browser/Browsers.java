package org.quoridor.system.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The machine's own browsers, driven by Playwright. They end with this JVM. */
final class Browsers {
  private static final Playwright PLAYWRIGHT =
      Playwright.create(
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  private static Browser chromium;

  private Browsers() {}

  /** It is started once for all tests. The headless shell opens pages faster than the full one. */
  static synchronized Browser chromium() {
    if (chromium == null) {
      Path program =
          program(
              "QUORIDOR_CHROMIUM",
              "chromium-headless-shell",
              "chromium",
              "chromium-browser",
              "google-chrome");
      chromium =
          PLAYWRIGHT
              .chromium()
              .launch(
                  new LaunchOptions()
                      .setExecutablePath(program)
                      .setArgs(List.of("--disable-gpu", "--disable-quic")));
    }
    return chromium;
  }

  static Browser firefox() {
    Path program = program("QUORIDOR_FIREFOX", "firefox-esr", "firefox");
    return PLAYWRIGHT
        .firefox()
        .launch(new LaunchOptions().setChannel("moz-firefox").setExecutablePath(program));
  }

  private static Path program(String setting, String... names) {
    return Optional.ofNullable(System.getenv(setting))
        .map(Path::of)
        .or(
            () ->
                Stream.of(names)
                    .flatMap(
                        name ->
                            Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(folder -> Path.of(folder, name)))
                    .filter(Files::isExecutable)
                    .findFirst())
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "Install " + names[0] + ", or give its path in " + setting + "."));
  }
}
