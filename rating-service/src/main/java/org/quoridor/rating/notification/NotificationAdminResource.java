package org.quoridor.rating.notification;

import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.callbacks.Callback;
import org.eclipse.microprofile.openapi.annotations.callbacks.CallbackOperation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.platform.admin.AuditRepository;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.rating.notification.delivery.DeliveryQueue;
import org.quoridor.rating.notification.inbox.NotificationRepository;
import org.quoridor.rating.notification.inbox.StoredNotification;
import org.quoridor.rating.notification.webhook.WebhookPayload;

/** The channels, for admins. */
@Path("/api/v1/admin/notifications")
@Tag(name = "Admin: notifications", description = "Web Push, Telegram and the webhook.")
@RolesAllowed(AccessToken.ADMIN)
public class NotificationAdminResource {
  private static final Duration TEST_LASTS = Duration.ofMinutes(5);

  private final NotificationReport report;
  private final NotificationRepository notifications;
  private final DeliveryQueue deliveries;
  private final AuditRepository audit;
  private final Caller caller;
  private final ServerClock clock;

  NotificationAdminResource(
      NotificationReport report,
      NotificationRepository notifications,
      DeliveryQueue deliveries,
      AuditRepository audit,
      Caller caller,
      ServerClock clock) {
    this.report = report;
    this.notifications = notifications;
    this.deliveries = deliveries;
    this.audit = audit;
    this.caller = caller;
    this.clock = clock;
  }

  @GET
  @Operation(summary = "See each channel's backlog and last error")
  public NotificationReport.NotificationsOverview listChannels() {
    return report.overview();
  }

  @POST
  @Path("test")
  @Transactional
  @Operation(
      summary = "Send a test through every channel",
      description =
          "It goes to your own browsers and chat, to the group and to the webhook, and it ends any"
              + " back-off. See the channels again in a few seconds.")
  @Callback(
      name = "webhook",
      callbackUrlExpression = "QUORIDOR_WEBHOOK_URL",
      operations =
          @CallbackOperation(
              method = "post",
              summary = "What the webhook gets, for every notification and announcement",
              description =
                  "It is signed as Standard Webhooks says. A repeat has the same `webhook-id`.",
              requestBody =
                  @RequestBody(
                      content =
                          @Content(
                              mediaType = "application/json",
                              schema = @Schema(implementation = WebhookPayload.class))),
              responses =
                  @APIResponse(
                      responseCode = "200",
                      description =
                          "Any 2xx. After a 410 it is dropped, and after any other status it is"
                              + " sent again.")))
  public NotificationReport.NotificationsOverview sendTest() {
    Instant now = clock.now();
    UUID subject = UUID.randomUUID();
    Happening test = Happening.announce(HappeningType.TEST, now.plus(TEST_LASTS), Facts.NONE);
    deliveries.resume();
    deliveries.add(
        notifications.insert(
            List.of(
                StoredNotification.of(caller.player().id(), subject, test, now),
                StoredNotification.of(null, subject, test, now))));
    audit.record("test_notifications", subject, "");
    return report.overview();
  }
}
