package org.quoridor.rating.notification.inbox;

import io.quarkus.security.Authenticated;
import jakarta.transaction.Transactional;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.QuickList;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;

/** The caller's notifications. */
@Path("/api/v1/notifications")
@Tag(name = "Notifications", description = "What a player missed, and how they are told of it.")
@Authenticated
public class InboxResource {
  private final NotificationRepository notifications;
  private final NotificationSettingsRepository settings;
  private final NotificationViews views;
  private final Outbox outbox;
  private final ServerClock clock;
  private final Caller caller;

  InboxResource(
      NotificationRepository notifications,
      NotificationSettingsRepository settings,
      NotificationViews views,
      Outbox outbox,
      ServerClock clock,
      Caller caller) {
    this.notifications = notifications;
    this.settings = settings;
    this.views = views;
    this.outbox = outbox;
    this.clock = clock;
    this.caller = caller;
  }

  /** Some of the caller's notifications. */
  public record NotificationIdsRequest(
      @Size(max = 200) @Schema(description = "Leave it out for all. Unknown ids are ignored.")
          @Nullable List<@NotNull String> ids)
      implements JsonRequest {
    @Nullable List<UUID> parsed() {
      return ids == null
          ? null
          : ids.stream().flatMap(id -> WireFormat.id(id.strip()).stream()).toList();
    }
  }

  @GET
  @QuickList
  @Operation(
      summary = "List your notifications, newest first",
      description =
          "One that no longer applies is gone. Your stream sends `inbox` when the unread ones"
              + " change.")
  public Page<Notification> listNotifications(
      @QueryParam("unread")
          @DefaultValue("false")
          @Parameter(description = "Only those that are unread.")
          Boolean onlyUnread,
      @QueryParam("language")
          @Parameter(description = "By default, that of your preferences.")
          @Schema(enumeration = {"en", "ru", "fa"})
          @Nullable String language,
      @BeanParam PageRequest page) {
    UUID player = caller.player().id();
    Language wanted =
        language == null ? settings.of(player).language() : Language.parse("language", language);
    return notifications
        .newestFirst(player, onlyUnread, page)
        .map(stored -> views.of(stored, wanted));
  }

  @POST
  @Path("read")
  @Transactional
  @Operation(summary = "Mark notifications as read, on every device")
  @APIResponse(responseCode = "204", description = "Done. Repeating it changes nothing.")
  public void markNotificationsRead(NotificationIdsRequest request) {
    UUID player = caller.player().id();
    if (notifications.markRead(player, request.parsed())) {
      InboxMessage.send(List.of(player), outbox, clock.now());
    }
  }

  @POST
  @Path("seen")
  @Operation(
      summary = "Say that notifications are on the screen",
      description =
          "They stay unread. Within three seconds, this keeps them from being pushed or sent to"
              + " Telegram.")
  @APIResponse(responseCode = "204", description = "Done. Repeating it changes nothing.")
  public void markNotificationsSeen(NotificationIdsRequest request) {
    notifications.markSeen(caller.player().id(), request.parsed());
  }
}
