package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.system.Match;
import org.quoridor.system.Person;

/** What needs an answer is in view on a small phone, and typed text is kept. */
class AnswersIT extends InBrowser {
  private static final LocatorAssertions.IsInViewportOptions WHOLLY =
      new LocatorAssertions.IsInViewportOptions().setRatio(0.99);

  private static NewContextOptions small() {
    return phone().setViewportSize(375, 553);
  }

  private static void inView(Visitor player, String... buttons) {
    Stream.of(buttons).forEach(name -> assertThat(player.button(name)).isInViewport(WHOLLY));
  }

  @Test
  void aQuestionIsAnsweredInItsOwnRowWhichNoConfirmationCovers() {
    Match match = table(2, "");
    match.play("e2", "e8", "e3");
    Visitor player = seated(match, 1, small()).awaitTurn();
    inView(player, "Take back", "Resign");
    double actionsTop = player.button("Take back").boundingBox().y;

    player.tap("c3h").sees(".confirmation", "Place wall");
    match.seat(0).post(match.path() + "/takeback", "{'ply': 2}").is(200);

    inView(player, "Allow", "Decline", "Place wall");
    BoundingBox allow = player.button("Allow").boundingBox();
    Assertions.assertThat(allow.y + allow.height).isLessThanOrEqualTo(actionsTop);
    player.press("Allow").seesMoves("e2", "e8");
    match.seat(0).post(match.path() + "/resign").is(200);
    inView(player, "Rematch", "Review");
  }

  @ParameterizedTest
  @CsvSource({"375, 553", "667, 331"})
  void theBoardStaysInViewWithTheReview(int width, int height) {
    Match match = table(2, "");
    match.play("e2", "e8", "e1", "e7");
    match.seat(0).post(match.path() + "/resign").is(200);
    Visitor player = seated(match, 0, phone().setViewportSize(width, height)).press("Review");

    player.find(".review .chart").waitFor();
    assertThat(player.find(".review .comment")).isInViewport();
    player.find(".review table").scrollIntoViewIfNeeded();

    assertThat(player.find(".surface .board")).isInViewport(WHOLLY);
  }

  @Test
  void aHalfWrittenReportOutlastsTheOpeningOfAnotherGame() {
    Match match = table(2, "");
    match.seat(1).post(match.path() + "/resign").is(200);
    Visitor player = seated(match, 0, desktop());
    player.find("button:has-text('Report')").click();
    player.find("[name=text]").fill("He stalled");

    server.queue("{}", List.of(match.seats().get(0), server.register()));
    player.sees(".about", "Rated").seesNo("dialog").expandActivity().press("Continue");

    assertThat(player.find("[name=text]")).hasValue("He stalled");
    player.press("Send report").sees("#toast", "Thank you").seesNo(".activity");
  }

  @Test
  void aFormKeepsItsTextAndANewTokenStaysUntilItIsSaved() {
    Person ada = server.register();
    ada.http().post("/auth/api-tokens", "{'name': 'old'}").is(201);
    Visitor visitor = visitor(desktop()).logIn(ada).open("/account");
    visitor.find("[name=tokenName]").fill("my engine");
    visitor.find("nav a[href='/rules']").click();
    visitor.sees("main h1", "Rules").page().goBack();

    visitor.press("Make a token").sees(".api-tokens .people", "my engine");
    visitor.find(".api-tokens li:has(:text-is('old')) button").click();

    visitor.seesNo(".api-tokens :text-is('old')").sees(".api-tokens .notice", "my engine");
    visitor.press("I have saved it").seesNo(".api-tokens .notice");
  }

  @Test
  void anErasedOpponentGetsNoRematchAndNoReport() {
    Match match = table(2, "");
    match.play("e2", "e8");
    Person leaver = match.seats().get(1);
    leaver.http().delete("/auth/account", "{'password': '" + leaver.password() + "'}").is(204);
    eventually().untilAsserted(() -> match.seat(0).get(match.path()).has("/status", "finished"));

    seated(match, 0, desktop())
        .sees(".actions", "Review")
        .seesNo("button:has-text('Rematch'), button:has-text('Report')");
  }

  @Test
  void onOneDeviceTheQuestionNamesWhoResigns() {
    visitor(phone())
        .open("/")
        .start("local")
        .awaitTurn()
        .tap("e2")
        .sees(".status", "Player 2")
        .press("Resign")
        .sees("dialog", "Resign for Player 2?")
        .press("Cancel")
        .awaitTurn()
        .tap("e8")
        .sees(".status", "Player 1")
        .press("Resign")
        .sees("dialog", "Resign for Player 1?")
        .press("Resign")
        .sees(".status", "Player 1 resigned");
  }
}
