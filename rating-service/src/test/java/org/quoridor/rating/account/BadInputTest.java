package org.quoridor.rating.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.testing.Answer;

/** The conventions that every service gets from common, tried on this one. */
@QuarkusTest
class BadInputTest extends RatingServiceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                            | "password" is required
          {'username': 'ada'                            | line 1, column
          {'username': 'ada'} {}                        | line 1, column
          []                                            | JSON object
          null                                          | JSON object
          {'username': 5, 'password': 'long enough'}    | "username" must be a string
          {'user': 'ada', 'password': 'long enough'}    | Unknown field "user"
          {'username': 'a', 'username': 'b'}            | Duplicate field
          {'username': 'a\\u0000b', 'password': 'x'}    | NUL
          {'username': 'ada', 'password': '\\ud83d'}    | surrogate
          {'username': [[[[[[[[[[1]]]]]]]]]]}           | deeper than 8
          """)
  void aBadBodyIsRefusedWithItsCauseAndChangesNothing(String body, String cause) {
    long accounts = sql.number("select count(*) from accounts");
    nobody.post("/auth/register", body).isProblem(400, "bad_request", cause);
    assertThat(sql.number("select count(*) from accounts")).isEqualTo(accounts);
  }

  @ParameterizedTest
  @ValueSource(strings = {"application/x-www-form-urlencoded", "text/plain", "application/json"})
  void aBodyIsJsonWhateverItsLabelAndMayStartWithAByteOrderMark(String type) {
    String body = "\ufeff" + credentials(newName(), "100% & more").replace('\'', '"');
    new Answer(
            nobody
                .request()
                .contentType(type + "; charset=UTF-8")
                .body(body)
                .post("/auth/register"))
        .is(201);
  }

  @Test
  void aRouteWithoutABodyTakesOnlyNoneOrAnEmptyOne() {
    nobody.post("/auth/guest", "{'name': 'x'}").isProblem(400, "bad_request", "\"name\"");
  }

  @Test
  void aLargeBodyIsRefused() {
    register("ada", "x".repeat(70_000)).isProblem(413, "too_large", "64 KiB");
  }

  @ParameterizedTest
  @CsvSource({
    "limit=0, 1 to 200",
    "limit=201, 1 to 200",
    "limit=x, limit",
    "limit=99999999999, limit",
    "cursor=abc, cursor",
    "cursor=gAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA, cursor",
    "around=a%00b, NUL"
  })
  void aBadParameterIsRefusedByName(String query, String cause) {
    new Answer(nobody.request().urlEncodingEnabled(false).get("/leaderboard?" + query))
        .isProblem(400, "bad_request", cause);
  }

  @Test
  void aWrongRouteOrMethodOrNoTokenIsAProblemToo() {
    nobody.get("/auth/nothing").isProblem(404, "not_found");
    nobody.get("/auth/login").isProblem(405, "method_not_allowed");
    nobody.delete("/auth/account").isProblem(401, "unauthenticated", "Bearer");
  }
}
