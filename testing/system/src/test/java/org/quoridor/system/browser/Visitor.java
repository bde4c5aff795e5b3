package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.net.URI;
import java.util.regex.Pattern;
import org.quoridor.system.Person;

/** Someone at one tab of a browser. */
record Visitor(Page page) {
  /** A place in the window. */
  record Spot(double x, double y) {}

  Visitor open(String path) {
    page.navigate(path);
    assertThat(find("main h1")).isVisible();
    return this;
  }

  Visitor newTab() {
    return new Visitor(page.context().newPage());
  }

  String path() {
    return URI.create(page.url()).getPath();
  }

  Locator find(String selector) {
    return page.locator(selector);
  }

  Locator button(String name) {
    return page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  /** Clicks the last of that name, which is the dialog's while one is open. */
  Visitor press(String button) {
    newGesture().button(button).last().click();
    return this;
  }

  /** Opens the options of a way to play, with the rare ones unfolded. */
  Visitor options(String way) {
    newGesture().find(".options-" + way).click();
    find("dialog").waitFor();
    find("dialog details").evaluateAll("all => all.forEach(it => it.open = true)");
    return this;
  }

  /** Starts from the dialog of options. */
  Visitor begin() {
    newGesture().find("dialog .primary").click();
    return this;
  }

  Visitor expandActivity() {
    newGesture().find(".activity-pill:visible, .activity-toggle:visible").click();
    return this;
  }

  Visitor choose(String setting, String option) {
    find("label:has([name=%s]):has(:text-is('%s'))".formatted(setting, option)).click();
    return this;
  }

  /** Takes {@code queue}, {@code bot}, {@code friend} or {@code local} in the lobby. */
  Visitor start(String way) {
    newGesture().find(".way-" + way).click();
    return this;
  }

  Visitor logIn(Person person) {
    return open("/login").submit(person.name(), person.password()).sees(".who", person.name());
  }

  Visitor submit(String username, String password) {
    find("[name=username]").fill(username);
    find("[name=password]").fill(password);
    find("[name=password]").press("Enter");
    return this;
  }

  /** Waits for the text. The marks that isolate names and moves from a sentence do not count. */
  Visitor sees(String selector, String text) {
    StringBuilder pattern = new StringBuilder();
    text.chars().forEach(letter -> pattern.append("\\u%04x[\\u2066-\\u2069]*".formatted(letter)));
    assertThat(find(selector)).containsText(Pattern.compile(pattern.toString()));
    return this;
  }

  Visitor seesPawn(int seat, String square) {
    assertThat(find(".piece").nth(seat)).hasAttribute("data-at", square);
    return this;
  }

  Visitor seesWall(String wall) {
    assertThat(find(".wall[data-move=" + wall + "]")).isVisible();
    return this;
  }

  Visitor awaitTurn() {
    assertThat(find(".step").first()).isVisible();
    return this;
  }

  /** Waits for the turn, and plays with the mouse. */
  Visitor play(String move) {
    awaitTurn();
    if (move.length() > 2) {
      hover(move).seesNo(".surface.unseen");
    }
    return click(spotOf(move));
  }

  /** Waits until no button ignores the pointer for having just appeared. */
  Visitor settled() {
    return seesNo(".settling");
  }

  Visitor click(Spot spot) {
    newGesture().page.mouse().click(spot.x(), spot.y());
    return this;
  }

  /** The second half of a double click, which the hand lets drift a little. */
  Visitor clickAgain(Spot spot) {
    page.mouse().move(spot.x() + 1, spot.y() - 3);
    page.mouse().down(new Mouse.DownOptions().setClickCount(2));
    page.mouse().up(new Mouse.UpOptions().setClickCount(2));
    return this;
  }

  /** Stands for the pause that keeps the next click from counting as half of a double click. */
  Visitor newGesture() {
    page.evaluate("dispatchEvent(new PointerEvent('pointerdown', {clientX: -100}))");
    return this;
  }

  Visitor seesMoves(String... moves) {
    assertThat(find(".moves button")).hasText(moves);
    return this;
  }

  Visitor seesNo(String selector) {
    assertThat(find(selector)).hasCount(0);
    return this;
  }

  Spot middleOf(Locator element) {
    BoundingBox box = element.boundingBox();
    return new Spot(box.x + box.width / 2, box.y + box.height / 2);
  }

  Visitor hover(String move) {
    Spot spot = spotOf(move);
    page.mouse().move(spot.x(), spot.y());
    return this;
  }

  Visitor tap(String move) {
    return tap(spotOf(move));
  }

  Visitor tap(Spot spot) {
    newGesture().page.touchscreen().tap(spot.x(), spot.y());
    return this;
  }

  /** A square's middle, or a place in a wall's groove a little way from the wall's middle. */
  Spot spotOf(String move) {
    find(".surface").scrollIntoViewIfNeeded();
    if (move.length() == 2) {
      return middleOf(find("[data-square=" + move + "]"));
    }
    Spot corner = spotOf(move.substring(0, 2));
    Spot right = spotOf("" + (char) (move.charAt(0) + 1) + move.charAt(1));
    Spot up = spotOf("" + move.charAt(0) + (char) (move.charAt(1) + 1));
    double files = move.endsWith("h") ? 0.25 : 0.5;
    double ranks = move.endsWith("h") ? 0.5 : 0.25;
    return new Spot(
        corner.x() + files * (right.x() - corner.x()) + ranks * (up.x() - corner.x()),
        corner.y() + files * (right.y() - corner.y()) + ranks * (up.y() - corner.y()));
  }
}
