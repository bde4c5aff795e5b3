package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.admin.AuditRepository;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.rating.RatingError;

/** Issues, checks and revokes invitations. */
@Singleton
@Transactional
public class InvitationService {
  private static final int MAX_OPEN = 200;
  private static final int CODE_GROUPS = 3;
  private static final String PAGE = "/invitation/";

  private final InvitationRepository invitations;
  private final AuditRepository audit;
  private final ServerClock clock;

  InvitationService(InvitationRepository invitations, AuditRepository audit, ServerClock clock) {
    this.invitations = invitations;
    this.audit = audit;
    this.clock = clock;
  }

  /** An invitation to sign up. */
  public record Invitation(
      String id,
      @Schema(
              nullable = true,
              description = "Shown only when it is made.",
              examples = "7KQM-X2PD-9TRE")
          @Nullable String code,
      @Schema(nullable = true, description = "The sign-up page, with the code.")
          @Nullable String url,
      int usesLeft,
      Instant expiresAt) {}

  Invitation create(int uses, Duration life, String baseUrl) {
    if (invitations.newestFirst().size() >= MAX_OPEN) {
      throw RatingError.LIST_FULL
          .because("There are " + MAX_OPEN + " open invitations: revoke one first.")
          .with("limit", MAX_OPEN);
    }
    String code = TypedCodes.random(CODE_GROUPS);
    InvitationEntity row = new InvitationEntity();
    row.id = UUID.randomUUID();
    row.codeHash = digest(code);
    row.usesLeft = uses;
    row.createdAt = clock.now();
    row.expiresAt = row.createdAt.plus(life);
    invitations.persist(row);
    audit.record("invite", row.id, "Uses: %d. Days: %d.".formatted(uses, life.toDays()));
    return new Invitation(row.id.toString(), code, baseUrl + PAGE + code, uses, row.expiresAt);
  }

  List<Invitation> open() {
    return invitations.newestFirst().stream()
        .map(row -> new Invitation(row.id.toString(), null, null, row.usesLeft, row.expiresAt))
        .toList();
  }

  void revoke(String id) {
    if (WireFormat.id(id).filter(invitations::deleteById).isEmpty()) {
      throw CommonError.NOT_FOUND.because("No invitation has this id.");
    }
    audit.record("revoke_invitation", id, "");
  }

  /** The id of the invitation with this code or link, or 403. */
  UUID require(@Nullable String typed) {
    if (typed == null || typed.isBlank()) {
      throw RatingError.SIGN_UP_CLOSED.because("Signing up here needs an \"invitation\".");
    }
    return invitations
        .withCode(digest(typed.replaceAll("(?is)^.*" + PAGE + "|[?#].*", "")))
        .orElseThrow(InvitationService::notGood)
        .id;
  }

  /** Call it in the transaction that makes the account. */
  void use(UUID id) {
    if (!invitations.takeUse(id)) {
      throw notGood();
    }
  }

  private static ApiException notGood() {
    return RatingError.SIGN_UP_CLOSED
        .because("The invitation is unknown, used up or expired.")
        .with("rule", "invitation");
  }

  private static String digest(String code) {
    return TypedCodes.digest("invitation", code);
  }
}
