package org.quoridor.platform.api;

import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.ForbiddenException;
import io.quarkus.security.UnauthorizedException;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Maps every failure of a route to an RFC 9457 problem. */
class ProblemMappers {
  @ServerExceptionMapper
  Response any(Throwable failure) {
    return ApiException.from(failure).toResponse();
  }

  @ServerExceptionMapper
  Response refusedByTheFramework(WebApplicationException failure) {
    if (failure instanceof ApiException refusal) {
      return refusal.toResponse();
    }
    int status = failure.getResponse().getStatus();
    if (status >= 500) {
      return any(failure);
    }
    return (status == 405 ? CommonError.METHOD_NOT_ALLOWED : CommonError.BAD_REQUEST)
        .error()
        .toResponse();
  }

  @ServerExceptionMapper(NotFoundException.class)
  Response noRoute() {
    return CommonError.NOT_FOUND
        .because("There is no such route. The API is described at /q/swagger-ui.")
        .toResponse();
  }

  @ServerExceptionMapper(UnauthorizedException.class)
  Response noToken() {
    return CommonError.UNAUTHENTICATED
        .because("Send the header \"Authorization: Bearer <accessToken>\".")
        .toResponse();
  }

  @ServerExceptionMapper
  Response badToken(AuthenticationFailedException failure) {
    return failure.getCause() == null
        ? CommonError.INVALID_TOKEN.error().toResponse()
        : any(failure);
  }

  @ServerExceptionMapper(ForbiddenException.class)
  Response notAnAdmin() {
    return CommonError.FORBIDDEN.because("This route is for admins.").toResponse();
  }
}
