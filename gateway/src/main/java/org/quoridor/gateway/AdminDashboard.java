package org.quoridor.gateway;

import io.vertx.core.json.JsonObject;
import java.util.List;

/**
 * Adds the admin's dashboard to the OpenAPI document: the routes of {@link AdminReports}, a tag
 * with the admin's jobs in order, and links from each step to the next. {@code
 * admin-dashboard.json} lists them.
 */
final class AdminDashboard {
  static final String TAG = "Admin: dashboard";

  private final JsonObject plan = SwaggerUi.read("admin-dashboard.json").toJsonObject();

  void addTo(JsonObject document) {
    JsonObject paths = document.getJsonObject("paths");
    // A combined route has the parameters and errors of each service's own.
    for (String path : List.of(AdminReports.OVERVIEW, AdminReports.AUDIT)) {
      JsonObject own = paths.getJsonObject(path.replace("/admin/", "/admin/queue/"));
      paths.put(
          path, own.copy().mergeIn(plan.getJsonObject("paths").getJsonObject(path).copy(), true));
    }
    document
        .getJsonObject("components")
        .getJsonObject("schemas")
        .mergeIn(plan.getJsonObject("schemas"));
    document
        .getJsonArray("tags")
        .add(0, JsonObject.of("name", TAG, "description", plan.getString("description")));

    JsonObject ordered = new JsonObject();
    JsonObject steps = plan.getJsonObject("steps");
    for (String step : steps.fieldNames()) {
      String method = step.substring(0, step.indexOf(' '));
      String path = step.substring(method.length() + 1);
      JsonObject item = paths.getJsonObject(path);
      // During an upgrade, a service may not have the route yet.
      if (item != null) {
        ordered.put(
            path,
            ordered
                .getJsonObject(path, item.copy())
                .put(method, asStep(item.getJsonObject(method).copy(), steps.getJsonObject(step))));
      }
    }
    paths.stream()
        .filter(item -> !ordered.containsKey(item.getKey()))
        .forEach(item -> ordered.put(item.getKey(), item.getValue()));
    document.put("paths", ordered);
  }

  /** The tag comes last, because generated clients name their classes after the first. */
  private static JsonObject asStep(JsonObject operation, JsonObject links) {
    if (!operation.getJsonArray("tags").contains(TAG)) {
      operation.getJsonArray("tags").add(TAG);
    }
    if (!links.isEmpty()) {
      operation.getJsonObject("responses").getJsonObject("200").put("links", links);
    }
    return operation;
  }
}
