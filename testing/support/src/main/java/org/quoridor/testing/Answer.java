package org.quoridor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.response.Response;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** A response, with the checks that most tests make. Fields are named by JSON pointer. */
public record Answer(Response response) {
  private static final ObjectMapper JSON = new ObjectMapper();

  public static JsonNode parse(String text) {
    try {
      return JSON.readTree(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Parses JSON that is written with single quotes. */
  public static JsonNode json(String text) {
    return parse(text.replace('\'', '"'));
  }

  public int status() {
    return response.statusCode();
  }

  public Answer is(int status) {
    assertThat(status()).as(response::asString).isEqualTo(status);
    return this;
  }

  /** Checks that this is a problem with the code, and that its detail holds the words. */
  public Answer isProblem(int status, String code, String... words) {
    is(status).has("/code", code).has("/status", status);
    assertThat(response.contentType()).startsWith("application/problem+json");
    assertThat(text("/detail")).isNotBlank();
    List.of(words).forEach(word -> assertThat(text("/detail")).contains(word));
    if (status == 429 || status == 503) {
      assertThat(response.header("Retry-After")).matches("[1-9][0-9]*");
      has("/retryAfterSeconds", response.header("Retry-After"));
    }
    return this;
  }

  /** Checks a field against the value as text; null is {@code "null"}. */
  public Answer has(String pointer, Object expected) {
    assertThat(text(pointer))
        .as(() -> pointer + " of " + response.asString())
        .isEqualTo(expected.toString());
    return this;
  }

  public JsonNode json() {
    return parse(response.asString());
  }

  public String text(String pointer) {
    JsonNode node = json().at(pointer);
    return node.isContainerNode() ? node.toString().replace('"', '\'') : node.asText();
  }

  /** One field of each item of a list. */
  public List<String> items(String pointer) {
    return is(200).json().path("items").valueStream().map(it -> it.at(pointer).asText()).toList();
  }
}
