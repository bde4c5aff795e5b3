package org.quoridor.rating.site;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.JsonRequest;

/** The settings to change. Those left out stay as they are. */
@Schema(examples = "{\"name\": \"Quoridor\", \"tagline\": \"\"}")
public record SiteRequest(
    @Schema(description = "1 to 40 characters.") @Nullable String name,
    @Schema(description = "At most 120 characters.") @Nullable String tagline,
    @Schema(
            enumeration = {"en", "ru", "fa"},
            description = "That of link previews and public announcements.")
        @Nullable String language,
    @Schema(description = "A link, an e-mail address or a Telegram @name. Empty for none.")
        @Nullable String contact,
    @Size(max = 8) @Nullable List<@NotNull @Valid LinkRequest> links,
    @Valid
        @JsonDeserialize(using = AnnouncementReader.class)
        @Schema(nullable = true, description = "Null, or an empty text, ends it.")
        @Nullable AnnouncementRequest announcement,
    @Schema(enumeration = {"open", "invitation"}) @Nullable String signUp,
    @Nullable Boolean guests,
    @Schema(
            description =
                "While it is on, sign-up is by invitation and there are no guests. Turning it on"
                    + " also turns `groupPosts` off.")
        @Nullable Boolean membersOnly,
    @Schema(description = "Announcements go to the Telegram group.") @Nullable Boolean groupPosts,
    @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        @Schema(
            description =
                "Up to 500, which no new name may hold. An array, or one text with commas or line"
                    + " breaks.")
        @Nullable List<@NotNull String> forbiddenWords,
    @Valid @Nullable AppsRequest apps)
    implements JsonRequest {

  /** A link in the footer. */
  public record LinkRequest(
      @NotNull @Schema(examples = "Our group") String title,
      @NotNull @Schema(examples = "https://t.me/example") String url) {}

  /** A line for every page. */
  public record AnnouncementRequest(
      @NotNull @Schema(description = "At most 300 characters.") String text,
      @Schema(description = "A time with its offset, or a date in UTC. By default in a week.")
          @Nullable String endsAt) {}

  /** The native apps that may open the site's links. */
  public record AppsRequest(
      @Size(max = 5) @Nullable List<@NotNull @Valid AndroidAppRequest> android,
      @Size(max = 5) @Schema(examples = "[\"ABCDE12345.org.example.app\"]")
          @Nullable List<@NotNull String> apple) {}

  /** An Android app. */
  public record AndroidAppRequest(
      @NotNull @Schema(examples = "org.example.app") String packageName,
      @NotNull
          @Size(min = 1, max = 5)
          @Schema(description = "SHA-256, of the certificates that sign it.")
          List<@NotNull String> fingerprints) {}

  /** Tells null, which ends the announcement, from a field that is left out. */
  static final class AnnouncementReader extends JsonDeserializer<AnnouncementRequest> {
    @Override
    public AnnouncementRequest deserialize(JsonParser json, DeserializationContext context)
        throws IOException {
      return context.readValue(json, AnnouncementRequest.class);
    }

    @Override
    public AnnouncementRequest getNullValue(DeserializationContext context) {
      return new AnnouncementRequest("", null);
    }

    @Override
    public @Nullable AnnouncementRequest getAbsentValue(DeserializationContext context) {
      return null;
    }
  }
}
