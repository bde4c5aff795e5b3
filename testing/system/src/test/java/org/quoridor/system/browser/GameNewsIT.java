package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.system.Match;

/** The game page says what has happened, and who did it. */
class GameNewsIT extends InBrowser {
  private static final String RECORD_TONES =
      """
      window.tones = [];
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (at) { tones.push(this.frequency.value); start.call(this, at); };
      """;

  @Test
  void aStepAWallAndTheEndEachHaveASoundUntilItIsMuted() {
    Match match = table(2, "");
    Visitor player = seated(match, 0, desktop()).awaitTurn();
    player.page().evaluate("() => {" + RECORD_TONES + "}");
    player.find(".status h1").click();

    player.play("e2").sees(".status", "to move");
    match.play("a1h");
    player
        .seesWall("a1h")
        .press("Mute sounds")
        .play("e3")
        .sees(".status", "to move")
        .press("Mute sounds");
    match.seat(1).post(match.path() + "/resign").is(200);

    player.sees(".status", "You won").press("Mute sounds");
    assertThat(player.page().evaluate("tones")).isEqualTo(List.of(520, 220, 150, 659, 523, 392));
    assertThat(player.open("/").button("Mute sounds")).hasAttribute("aria-pressed", "true");
  }

  @Test
  void withoutAConnectionTheClockStandsAndAMoveIsMarkedAsNotSent() {
    expectFailedRequests("ERR_INTERNET_DISCONNECTED");
    Match match = table(2, "");
    match.play("e2", "e8");
    Visitor player = seated(match, 0, desktop()).awaitTurn();

    player.page().context().setOffline(true);
    player.sees(".near .clock.standing-still", "?").play("e3").sees(".status", "not sent yet");
    assertThat(player.find(".board .unsent").first()).isVisible();

    player.page().context().setOffline(false);
    player.sees(".status", "to move").seesNo(".unsent, .standing-still");
  }

  @Test
  void theOpponentsResignationClosesMyResignDialog() {
    Match match = table(2, "");
    Visitor player =
        seated(match, 0, desktop()).press("Resign").sees("dialog", "Resign this game?");

    match.seat(1).post(match.path() + "/resign").is(200);

    player.seesNo("dialog").sees(".status", match.seats().get(1).name() + " resigned");
  }

  @Test
  void aBanIsNamedToBothPlayers() {
    expectFailedRequests("status of 40");
    Match match = table(2, "");
    Visitor opponent = seated(match, 0, desktop());
    Visitor cheat = seated(match, 1, desktop());

    server.admin().http().post("/admin/players/" + match.seats().get(1).id() + "/ban").is(200);

    opponent.sees(".status", match.seats().get(1).name() + " was banned");
    cheat.sees(".who", "Banned").open("/").sees(".who", "Banned");
  }

  @Test
  void botsOfOneLevelAreToldApartAndWhoeverResignsCanStartAnew() {
    Match match = table(3, "");
    Visitor player = seated(match, 0, desktop()).press("Resign").press("Resign");

    player.sees(".status", "resigned").sees(".actions", "New game").find(".actions a").click();

    player
        .options("bot")
        .choose("players", "4")
        .choose("level", "2")
        .choose("seat", "1")
        .begin()
        .play("e2");
    player.sees(".far", "Bot, level 2 (orange)").sees("#announcer", "Bot, level 2 (purple)");
  }

  @Test
  void anAbandonedGameIsClaimed() {
    Match match = table(2, "'clock': {'initialSeconds': 100},");
    Visitor player = seated(match, 1, desktop());
    Visitor leaver = seated(match, 0, desktop()).play("e2");
    player.play("e8");

    // Only a player who has been connected can be claimed against, and only on their turn.
    eventually().untilAsserted(() -> match.get().has("/seats/0/connected", true).has("/ply", 2));
    leaver.page().close();

    player.sees(".far", "offline").sees(".status", "A claim is possible in");
    player
        .click(player.spotOf("e7"))
        .sees(".status", "Premove: e7")
        .sees(".status", "A claim is possible in");
    server.tables().rows("update game.heartbeat set play_time = play_time + interval '45 s'");
    eventually().untilAsserted(() -> match.get().has("/seats/0/claimableInMs", 0));
    player.page().reload();
    player.page().setViewportSize(375, 553);
    player.sees(".status", "You may claim the win");
    assertThat(player.button("Claim abandonment")).isInViewport();
    player.press("Claim abandonment").sees(".status", "You won").sees(".status", "left the game");
    match.get().has("/reason", "abandonment");
  }

  @Test
  void aReplayShowsTheClocksAndSeatsAsTheyStoodAndTheReviewNamesTheLeader() {
    Match match = table(4, "'clock': {'initialSeconds': 60, 'incrementSeconds': 30},");
    match.play("e2", "b5", "e8", "h5", "e3", "a1h", "h8h", "a8h");
    List.of(1, 2, 3).forEach(seat -> match.seat(seat).post(match.path() + "/resign").is(200));
    Visitor player =
        seated(match, 0, desktop())
            .sees(".near .clock", "1:")
            .sees(".far > .seat-1", "out of the game");
    assertThat(player.find(".near .clock")).not().hasText("1:00");

    player.press("To the start").sees(".near .clock", "1:00").seesNo(".seat.out");

    player.press("Review").find(".review .chart").waitFor();
    player.find(".moves button").nth(5).click();
    player.sees(".review .comment", match.seats().get(0).name() + " is ahead");
  }
}
