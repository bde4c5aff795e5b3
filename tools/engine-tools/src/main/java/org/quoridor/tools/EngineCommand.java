package org.quoridor.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Iterator;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.bot.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "engine",
    description = "Speak the Quoridor Text Protocol (QTP) on standard input and output.")
final class EngineCommand implements Runnable {
  @Spec CommandSpec spec;

  @Option(names = "--level", paramLabel = "N", description = "From 1 to 6 (default 6).")
  int level = Level.STRONGEST;

  @Option(
      names = "--millis",
      paramLabel = "N",
      description = "The time for a move (default: what the level wants).")
  @Nullable Integer millis;

  // Referees pass the form with one dash.
  @Option(
      names = {"--seed", "-seed"},
      paramLabel = "N",
      description = "Decides its openings (default: by lot).")
  long seed = new SplittableRandom().nextLong();

  private final InputStream input;

  EngineCommand(InputStream input) {
    this.input = input;
  }

  @Override
  public void run() {
    QtpSession session = new QtpSession(new Bot(level, millis, System::nanoTime), seed);
    Iterator<String> commands =
        new BufferedReader(new InputStreamReader(input, UTF_8)).lines().iterator();
    PrintWriter out = spec.commandLine().getOut();
    while (session.open() && commands.hasNext()) {
      session.answer(commands.next()).ifPresent(out::print);
      out.flush();
    }
  }
}
