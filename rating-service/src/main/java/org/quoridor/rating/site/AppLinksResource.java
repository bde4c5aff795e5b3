package org.quoridor.rating.site;

import io.vertx.core.json.Json;
import io.vertx.core.json.JsonObject;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.quoridor.platform.site.OpenToVisitors;
import org.quoridor.platform.site.SiteRepository;

/** The two files by which a native app claims the site's links. */
@Path("/.well-known")
@PermitAll
@Produces(MediaType.APPLICATION_JSON)
public class AppLinksResource {
  private final SiteRepository site;

  AppLinksResource(SiteRepository site) {
    this.site = site;
  }

  @GET
  @Path("assetlinks.json")
  @OpenToVisitors
  @Operation(hidden = true)
  public String android() {
    return Json.encode(
        site.current().apps().android().stream()
            .map(
                app ->
                    JsonObject.of(
                        "relation",
                        List.of("delegate_permission/common.handle_all_urls"),
                        "target",
                        JsonObject.of(
                            "namespace",
                            "android_app",
                            "package_name",
                            app.packageName(),
                            "sha256_cert_fingerprints",
                            app.fingerprints())))
            .toList());
  }

  @GET
  @Path("apple-app-site-association")
  @OpenToVisitors
  @Operation(hidden = true)
  public String apple() {
    List<String> apps = site.current().apps().apple();
    List<JsonObject> paths =
        List.of(
            JsonObject.of("/", "/api/*", "exclude", true),
            JsonObject.of("/", "/q/*", "exclude", true),
            JsonObject.of("/", "*"));
    return JsonObject.of(
            "applinks",
            JsonObject.of(
                "details",
                apps.isEmpty()
                    ? List.of()
                    : List.of(JsonObject.of("appIDs", apps, "components", paths))))
        .encode();
  }
}
