package org.quoridor.launcher;

import java.util.ArrayList;
import java.util.List;
import org.quoridor.gateway.Service;

/**
 * The JVM options that suit each service on a small machine. docs/performance.md has the method of
 * these figures.
 */
final class JvmOptions {

  /**
   * Code that is hot only while a service starts: loading classes, and reading its descriptions.
   */
  private static final List<String> START_ONLY =
      List.of(
          "java/lang/ClassLoader",
          "java/net/URLClassLoader*",
          "java/util/jar/*",
          "java/util/zip/ZipFile*",
          "jdk/internal/classfile/*",
          "jdk/internal/loader/*",
          "jdk/internal/org/objectweb/asm/*",
          "jdk/internal/util/jar/*",
          "sun/reflect/generics/*",
          "io/quarkus/runtime/configuration/*",
          "io/smallrye/config/*",
          "io/smallrye/openapi/*",
          "org/antlr/*",
          "org/flywaydb/*",
          "org/hibernate/validator/internal/metadata/*",
          "org/yaml/*");

  private JvmOptions() {}

  static List<String> of(Service service) {
    boolean game = service == Service.GAME;
    List<String> options =
        new ArrayList<>(
            List.of(
                // The serial collector with a small young generation starts in 12% less memory.
                "-XX:+UseSerialGC",
                "-Xms64m",
                game ? "-Xmx768m" : "-Xmx384m",
                game ? "-Xmn24m" : "-Xmn16m",
                // A full collection holds up every move for a while. Free room makes it rare.
                game ? "-XX:MinHeapFreeRatio=60" : "-XX:MinHeapFreeRatio=25",
                // Less inlining of the frameworks' deep call chains shortens warm-up, and gives 25%
                // more rated games a second.
                "-XX:MaxInlineLevel=5",
                "-XX:InlineSmallCode=1000",
                "-XX:FreqInlineSize=150",
                "-XX:+ExitOnOutOfMemoryError",
                // Pictures are drawn without a display, even if there is one.
                "-Djava.awt.headless=true",
                "-Dfile.encoding=UTF-8"));
    // With no room for nodes, C2 gives up on this code at once and leaves it to C1. That takes 11%
    // off a start.
    options.add("-XX:CompileCommand=quiet");
    START_ONLY.forEach(
        classes -> options.add("-XX:CompileCommand=MaxNodeLimit," + classes + ".*,1"));

    // On two cores C2 takes its time from requests, and matchmaking has no hot loop for it. Without
    // C2, a cold server plays 28% more rated games a second.
    if (Runtime.getRuntime().availableProcessors() <= 2 && service == Service.MATCHMAKING) {
      options.add("-XX:TieredStopAtLevel=1");
    }
    return options;
  }
}
