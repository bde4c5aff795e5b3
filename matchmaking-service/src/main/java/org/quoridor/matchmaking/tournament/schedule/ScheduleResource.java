package org.quoridor.matchmaking.tournament.schedule;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.time.ZoneId;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.matchmaking.tournament.view.TournamentRequest;
import org.quoridor.platform.admin.AuditRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.db.ServerClock;

/** Recurring tournaments, for admins and moderators. */
@Path("/api/v1/admin/tournaments/schedules")
@Tag(name = "Admin: tournaments", description = "Tournaments that recur.")
@RolesAllowed(AccessToken.STAFF)
@Transactional
public class ScheduleResource {
  private final ScheduleService schedules;
  private final AuditRepository audit;
  private final ServerClock clock;

  ScheduleResource(ScheduleService schedules, AuditRepository audit, ServerClock clock) {
    this.schedules = schedules;
    this.audit = audit;
    this.clock = clock;
  }

  /** A new schedule. */
  @Schema(
      examples =
          "{\"every\": \"hour\", \"tournament\": {\"name\": \"Hourly arena\", \"system\":"
              + " \"arena\", \"minutes\": 27, \"rated\": true}}")
  public record ScheduleRequest(
      @NotNull @Schema(enumeration = {"hour", "day", "week", "month"}) String every,
      @Size(max = 100)
          @Schema(
              description =
                  "Whose local time a daily, weekly or monthly one keeps. By default UTC.",
              examples = "Europe/Berlin")
          @Nullable String timeZone,
      @NotNull
          @Valid
          @Schema(description = "The first occurrence. By default it starts at the next full hour.")
          TournamentRequest tournament)
      implements JsonRequest {}

  /** A schedule, and when its newest tournament starts. */
  public record Schedule(
      String id,
      String name,
      @Schema(enumeration = {"arena", "swiss", "roundRobin"}) String system,
      @Schema(enumeration = {"hour", "day", "week", "month"}) String every,
      String timeZone,
      Instant nextStartsAt) {
    static Schedule of(ScheduleEntity row) {
      return new Schedule(
          row.id.toString(),
          row.terms.name(),
          row.terms.system().apiName(),
          WireFormat.of(row.every),
          row.timeZone,
          row.latestStartsAt);
    }
  }

  @GET
  @Operation(summary = "List the recurring tournaments")
  public Page<Schedule> listSchedules() {
    return new Page<>(schedules.all(), null).map(Schedule::of);
  }

  @POST
  @ResponseStatus(201)
  @Operation(
      summary = "Make a tournament recur",
      description =
          "The next occurrence is always open to join. Sending the same tournament and `every`"
              + " again corrects that schedule's start, time zone and description. For two starts,"
              + " use two names.")
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(
      value = Schedule.class,
      responseCode = "201",
      responseDescription = "The schedule")
  @Extension(name = ERRORS, value = "unknown_setup wrong_state not_ratable")
  public Schedule createSchedule(ScheduleRequest request) {
    TournamentRequest first = request.tournament();
    TournamentTerms terms = first.terms();
    if (terms.unlisted()) {
      throw CommonError.BAD_REQUEST.because(
          "A recurring tournament cannot be private: nobody would have its link.");
    }
    ZoneId zone = request.timeZone() == null ? null : zone(request.timeZone());
    boolean startGiven = first.startsAt() != null || first.startsInSeconds() != null;
    ScheduleEntity schedule =
        schedules.put(
            terms,
            WireFormat.parse(ScheduleEntity.Period.class, "every", request.every()),
            zone,
            startGiven ? first.start(clock.now(), zone) : null);
    audit.record("schedule_tournament", schedule.id, terms.name());
    return Schedule.of(schedule);
  }

  @DELETE
  @Path("{id}")
  @Operation(summary = "End a schedule")
  @APIResponse(
      responseCode = "204",
      description = "Its tournament that has not started is cancelled.")
  public void deleteSchedule(@PathParam("id") String id) {
    ScheduleEntity schedule = schedules.remove(id);
    audit.record("unschedule_tournament", schedule.id, schedule.terms.name());
  }

  private static ZoneId zone(String name) {
    return ZoneId.getAvailableZoneIds().stream()
        .filter(name.strip()::equalsIgnoreCase)
        .findFirst()
        .map(ZoneId::of)
        .orElseThrow(
            () ->
                CommonError.BAD_REQUEST.because(
                    "\"timeZone\" must be a name such as Europe/Berlin or Asia/Tehran."));
  }
}
