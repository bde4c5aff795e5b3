package org.quoridor.rating.site;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.contracts.SiteSettings;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.site.SiteRepository;
import org.quoridor.platform.site.SiteView;
import org.quoridor.rating.notification.inbox.Language;

/** The site's settings, for admins. */
@Path("/api/v1/admin/site")
@Tag(name = "Admin: site", description = "The site's name and pages, and who may use it.")
@RolesAllowed(AccessToken.ADMIN)
public class SiteAdminResource {
  private final SiteService service;
  private final SiteRepository site;
  private final ServerClock clock;

  SiteAdminResource(SiteService service, SiteRepository site, ServerClock clock) {
    this.service = service;
    this.site = site;
    this.clock = clock;
  }

  /** The site, with the settings that only admins see. */
  public record SiteDetails(
      @JsonUnwrapped SiteView site,
      boolean groupPosts,
      List<String> forbiddenWords,
      SiteSettings.NativeApps apps) {}

  /** A page's text in one language. */
  @Schema(examples = "{\"language\": \"en\", \"markdown\": \"We play on **Fridays**.\"}")
  public record SitePageRequest(
      @NotNull @Schema(enumeration = {"en", "ru", "fa"}) String language,
      @NotNull
          @Size(max = 30_000)
          @Schema(description = "CommonMark. An empty text removes the page in this language.")
          String markdown)
      implements JsonRequest {}

  @GET
  @Operation(summary = "See all the site's settings")
  public SiteDetails getSettings() {
    return details(site.stored());
  }

  @PATCH
  @Operation(
      summary = "Name the site, announce something, or close the server",
      description = "Every service follows within seconds.")
  public SiteDetails changeSettings(SiteRequest request) {
    return details(service.change(request));
  }

  @PUT
  @Path("logo")
  @Consumes(MediaType.APPLICATION_OCTET_STREAM)
  @Costly
  @Operation(
      summary = "Upload a logo",
      description = "A PNG, JPEG or GIF of at most 1 MiB and 2,048 pixels each way.")
  @RequestBody(
      required = true,
      content =
          @Content(
              mediaType = MediaType.APPLICATION_OCTET_STREAM,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public SiteDetails setLogo(InputStream file) throws IOException {
    return details(service.setLogo(Logo.pictures(file.readNBytes(Logo.MAX_BYTES + 1))));
  }

  @DELETE
  @Path("logo")
  @Operation(summary = "Go back to the built-in logo")
  public SiteDetails removeLogo() {
    return details(service.setLogo(Map.of()));
  }

  @PUT
  @Path("pages/{name}")
  @Operation(summary = "Write the page about, terms or privacy")
  public SitePage setPage(
      @PathParam("name") @Parameter(example = "about") String name, SitePageRequest request) {
    SitePage.Name page = SitePage.Name.of(name);
    Language language = Language.parse("language", request.language());
    String markdown =
        request
            .markdown()
            .replace("\ufeff", "")
            .lines()
            .collect(Collectors.joining("\n"))
            .stripTrailing();
    SitePage written = SitePage.of(page, language, markdown);
    service.setPage(page, language, markdown);
    return written;
  }

  private SiteDetails details(SiteSettings settings) {
    return new SiteDetails(
        SiteView.of(settings, clock.now()),
        settings.access().groupPosts(),
        settings.forbiddenWords(),
        settings.apps());
  }
}
