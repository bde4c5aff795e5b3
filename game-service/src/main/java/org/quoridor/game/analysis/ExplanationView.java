package org.quoridor.game.analysis;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.coach.Coach;
import org.quoridor.engine.coach.Explanation;
import org.quoridor.engine.coach.Tally;
import org.quoridor.game.view.GameViews;
import org.quoridor.platform.api.WireFormat;

/** Why a move was a mistake, in counted steps and walls. */
@Schema(name = "Explanation")
public record ExplanationView(
    @Schema(
            enumeration = {
              "missed_win",
              "lost_race",
              "self_block",
              "weak_wall",
              "wasted_wall",
              "last_walls",
              "longer_way",
              "missed_wall",
              "punished",
              "later",
              "engine_line"
            },
            description = "With `engine_line`, no count shows the difference.")
        String kind,
    @Schema(
            nullable = true,
            enumeration = {
              "count_paths",
              "wait_with_walls",
              "pair_walls",
              "stay_open",
              "keep_last_walls"
            },
            description = "The tip that the move breaks, which is also a lesson's id.")
        @Nullable String tip,
    @Schema(description = "The opponent's seat; of several, the one nearest to their goal.")
        int rival,
    TallyView before,
    CountedLine played,
    CountedLine best) {
  /** The shortest paths and the walls in hand of the mover and of their rival. */
  @Schema(name = "Tally")
  public record TallyView(int path, int rivalPath, int walls, int rivalWalls) {
    public static TallyView of(Tally tally) {
      return new TallyView(tally.path(), tally.rivalPath(), tally.walls(), tally.rivalWalls());
    }
  }

  /** A move with as much of the play after it as the reason needs, and the tally at its end. */
  public record CountedLine(
      @Schema(examples = "[\"e3\", \"d3h\"]") List<String> moves, TallyView after) {
    static CountedLine of(Explanation.Line line) {
      return new CountedLine(GameViews.notation(line.moves()), TallyView.of(line.after()));
    }
  }

  static ExplanationView of(Position before, List<Move> playedLine, List<Move> bestLine) {
    Explanation why = Coach.explain(before, playedLine, bestLine);
    return new ExplanationView(
        WireFormat.of(why.kind()),
        why.tip() == null ? null : WireFormat.of(why.tip()),
        why.rival(),
        TallyView.of(why.before()),
        CountedLine.of(why.played()),
        CountedLine.of(why.best()));
  }
}
