package org.quoridor.platform.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.media.Schema;

/**
 * What one service adds to the common API conventions. Each service has a subclass, which is both a
 * bean and its OpenAPI filter ({@code mp.openapi.filter}).
 */
public abstract class ServiceApi implements OASFilter {
  private final List<ErrorCode> errors = new ArrayList<>(List.of(CommonError.values()));
  private final List<Limit> limits = new ArrayList<>(List.of(CommonLimit.values()));

  protected ServiceApi(ErrorCode[] ownErrors, Limit[] ownLimits) {
    Collections.addAll(errors, ownErrors);
    Collections.addAll(limits, ownLimits);
  }

  public List<ErrorCode> errors() {
    return errors;
  }

  public List<Limit> limits() {
    return limits;
  }

  /** Whether requests to the path are the last to be refused in an overload. */
  public boolean urgent(String path) {
    return false;
  }

  /**
   * Whether the route takes a file. It then reads and limits its body itself, once the caller is
   * known.
   */
  public boolean takesUpload(String path) {
    return false;
  }

  /** Whether a public route at the path shows more to a caller who sends a token. */
  protected boolean personalised(String path) {
    return false;
  }

  /** The extra members that this service's problems can have, by name. */
  protected Map<String, Schema> problemMembers() {
    return Map.of();
  }

  @Override
  public void filterOpenAPI(OpenAPI document) {
    new OpenApiConventions(this).apply(document);
  }
}
